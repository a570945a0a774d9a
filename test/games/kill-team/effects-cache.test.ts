import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearCaches } from '@shared/base/cache';
import { solve } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { sometimes } from './arbitraries';
import { anyCondition } from './condition-arbitraries';
import { fightsWith, holds, KINDS, shootsWith } from './effect-arbitraries';
import { shootOf } from './scenarios';

const options = {
  kinds: KINDS,
  attacks: 2,
  dice: 2,
  rules: 12,
  effects: 2,
  entries: 1,
  clauses: 1,
  condition: sometimes(anyCondition),
};

/** An operative, and its twins that differ in one thing. The same objects meet every enemy, as in a matchup. */
function twins(who, other) {
  const plain = { ...who, effects: undefined, teamRules: undefined };
  return [
    who,
    { ...who, effects: other.effects },
    { ...who, switches: other.switches, facts: other.facts, tokens: other.tokens, picks: other.picks },
    { ...who, rules: other.rules },
    { ...who, wounds: 12, woundsLeft: 12 },
    plain,
    { ...plain, switches: other.switches },
    { ...plain, rules: other.rules },
  ];
}

test.each([
  ['Shoots', 25, shootsWith(options)],
  ['Fights', 8, fightsWith(options)],
])('%s that differ only in effects, switches or rules share no cached result', (_, runs, scenarios) =>
  holds(runs, fc.tuple(scenarios, scenarios), (inputs) => {
    const [base, other] = inputs.map(parseScenario);
    const defenders = twins(base.defender, other.defender);
    const mixed = twins(base.attacker, other.attacker).flatMap((attacker) =>
      defenders.map((defender) => ({ ...base, attacker, defender })),
    );
    const warm = mixed.map(solve);
    const cold = mixed.map((scenario) => {
      clearCaches();
      return solve(scenario);
    });
    expect(warm).toEqual(cold);
  }),
);

const effect = (when, edit) => ({ name: 'Rule', when: [when], edit: { kind: 'rule', whose: 'enemy', ...edit } });
const alone = (scenario) => (clearCaches(), solve(scenario).expectedDamage);

test.each([
  [
    'a rule that is taken from one shooter is left to the next',
    [
      {},
      { rules: { piercing: 1 } },
      { effects: [effect('shooting', { whose: 'own', op: 'have', rule: 'piercing', value: 1 })] },
    ],
    [{}, { effects: [effect('shot', { op: 'ignore', rule: 'piercing' })] }],
    2,
  ],
  [
    "a swap of the shooter's rule for one that bears on the target needs that rule",
    [{}, { rules: { hot: true } }],
    [{ rules: { cover: 1 }, effects: [effect('shot', { op: 'swap', rule: 'hot', to: 'saturate' })] }],
    2,
  ],
])('%s', (_, shooters, targets, distinct) => {
  const defenders = targets.map((target) => parseScenario(shootOf({}, target)).defender);
  const cells = shooters.flatMap((shooter) => {
    const scenario = parseScenario(shootOf(shooter, {}));
    return defenders.map((defender) => ({ ...scenario, defender }));
  });
  const expected = cells.map(alone);
  expect(new Set(expected).size).toBe(distinct);
  expect(cells.map((cell) => solve(cell).expectedDamage)).toEqual(expected);
});
