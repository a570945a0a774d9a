import { expect, test } from 'vitest';
import { planSchema } from '@shared/games/kill-team/plan/schema';
import { solvePlan } from '@shared/games/kill-team/plan/solve';

// One die at 4+ for 1 damage, which the ploy makes 2. Oak has 1 wound, so only Elm, with 2, needs it.
const ploy = {
  id: 'heavyBlow',
  name: 'Heavy Blow',
  kind: 'ploy',
  status: 'modelled',
  limit: { uses: 1, per: 'turning point' },
  clauses: [{ when: ['shooting'], edit: { kind: 'stat', stat: 'damage', by: 1 } }],
};
const shotAt = (name) => ({ action: 'shoot', attacks: 1, hit: 4, damage: [1, 1], targets: [name] });
const plan = {
  game: 'kill-team',
  attackers: [
    {
      name: 'Ash',
      wounds: 8,
      teamRules: [ploy],
      picks: { heavyBlow: true },
      activations: [[shotAt('Oak'), shotAt('Elm')]],
    },
  ],
  targets: ['Oak', 'Elm'].map((name, i) => ({ name, save: 6, dice: 0, wounds: i + 1 })),
};
const valueAfter = (played) => solvePlan(planSchema.parse({ ...plan, played })).value;

test('a limited rule that is in force is kept for the attack that needs it', () => {
  const missed = { attacker: 'Ash', activation: 0, target: 'Oak' };
  expect(valueAfter([])).toBeCloseTo(1, 12);
  expect(valueAfter([missed])).toBeCloseTo(1 / 2, 12);
  expect(valueAfter([{ ...missed, used: ['heavyBlow'] }])).toBe(0);
});
