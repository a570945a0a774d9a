// Corners where edits meet, each worked by hand.
import { test } from 'vitest';
import { evaluate } from '@shared/games';
import { expectFigures } from '../../reference/figures';
import { shootOf } from './scenarios';
import { slowOdds } from './slow-match';

function expectBoth(scenario, figures) {
  for (const odds of [evaluate(scenario), slowOdds(scenario)]) expectFigures(odds, figures);
}
const effects = (role, ...clauses) => ({ effects: clauses.map((each) => ({ name: 'Rule', when: [role], ...each })) });
const oncePerBattle = (role, clause) => ({
  teamRules: [
    {
      ...{ id: 'once', name: 'Once', kind: 'ability', status: 'modelled' },
      limit: { uses: 1, per: 'battle' },
      clauses: [{ when: [role], ...clause }],
    },
  ],
  picks: { once: true },
});
const RESCUE = { kind: 'dice', wording: 'change', from: 'fail', to: 'normal' };
const oneDie = { attacks: 1, hit: 4, damage: [1, 1] };
const sureCrit = { ...oneDie, rules: { autoCrits: 1 } };

test('a die that Curse of Rot takes is a fail that shows 3', () => {
  const shooter = { ...oneDie, hit: 3, ...effects('shooting', { edit: { ...RESCUE, face: 3 } }) };
  expectBoth(shootOf(shooter, { dice: 0, rules: { curseOfRot: true } }), { expectedDamage: 4 / 6 });
});

test('ignoring Piercing wins over weakening it unless a crit is retained', () => {
  const piercing = { kind: 'rule', whose: 'enemy', rule: 'piercing' };
  const edits = [{ edit: { ...piercing, op: 'weaken', unlessCrit: true } }, { edit: { ...piercing, op: 'ignore' } }];
  const shooter = { ...oneDie, rules: { autoCrits: 1, piercing: 1 } };
  expectBoth(shootOf(shooter, { dice: 1, ...effects('shot', ...edits) }), { expectedDamage: 5 / 6 });
});

test('Saintly Relics are tried after an effect that is tried until it works', () => {
  const ignore = { edit: { kind: 'damage', op: 'ignore', die: 'any', roll: 2, retry: true }, uses: 1 };
  const target = { dice: 0, rules: { saintlyRelics: 1 }, ...effects('shot', ignore) };
  // The effect leaves one hit, or both 1 time in 36. The relics then stop one of one 1 in 6, or of two 11 in 36.
  expectBoth(shootOf({ ...oneDie, attacks: 2, rules: { autoCrits: 2 } }, target), {
    expectedDamage: (35 / 36) * (5 / 6) + (1 / 36) * (2 - 11 / 36),
  });
});

test('an optional edit that is tried until it works can be declined', () => {
  const add = { edit: { kind: 'damage', op: 'add', die: 'any', amount: 1, roll: 2, retry: true }, uses: 1 };
  const shooter = { ...sureCrit, ...effects('shooting', { ...add, optional: true }) };
  const target = { dice: 0, ...effects('shot', { edit: { kind: 'damage', op: 'ignore', die: 'any', from: 2 } }) };
  expectBoth(shootOf(shooter, target), { expectedDamage: 1 });
});

test('a limited change to a die that is compulsory is kept until there is a die for it', () => {
  const shooter = { ...oneDie, ...oncePerBattle('shooting', { edit: RESCUE }) };
  // One hit is expected of two dice, and one more unless neither fails.
  expectBoth(shootOf(shooter, { dice: 0 }, { rounds: 2 }), { expectedDamage: 1 + 3 / 4 });
});

test('a target blocks a hit rather than spend a limited rule on it', () => {
  const target = { dice: 1, ...oncePerBattle('shot', { edit: { kind: 'damage', op: 'ignore', die: 'any' } }) };
  // Each crit gets through 5 times in 6, and the first that does is ignored.
  expectBoth(shootOf(sureCrit, target, { rounds: 2 }), { expectedDamage: (5 / 6) ** 2 });
});

const exclusive = (...moves) => ({
  teamRules: [
    {
      ...{ id: 'either', name: 'Either', kind: 'ability', status: 'modelled', exclusive: true },
      clauses: moves.map(([move, uses]) => ({ when: ['fighting'], edit: { kind: 'move', move }, uses })),
    },
  ],
});
const againstStrikes = (attacker, defender) => ({
  game: 'kill-team',
  action: 'fight',
  attacker: { ...oneDie, wounds: 2, ...attacker },
  defender: { ...oneDie, wounds: 9, ...defender },
  play: { defenderStance: 'strike' },
});

test('a move with no limit on uses takes none from the rest of an exclusive entry', () => {
  const attacker = { attacks: 2, rules: { autoCrits: 2 }, ...exclusive(['shock', 1], ['leave-with-crit']) };
  // It strikes with Shock, takes one blow, and leaves before the next.
  expectBoth(againstStrikes(attacker, { attacks: 4, rules: { autoCrits: 4 } }), {
    attacker: { expectedDamage: 1 },
    defender: { expectedDamage: 1 },
  });
});

test('a use that Shock shares is still there when there is no crit for Shock', () => {
  const attacker = { rules: { accurate: 1 }, hit: 6, ...exclusive(['shock', 1], ['normals-block-crits', 1]) };
  expectBoth(againstStrikes(attacker, { ...sureCrit, damage: [2, 2] }), { defender: { killChance: 0 } });
});

test('a limited extra strike is kept when there is no die to make it with', () => {
  const extra = oncePerBattle('fighting', { edit: { kind: 'move', move: 'strike-after-strike' } });
  const scenario = {
    game: 'kill-team',
    action: 'fight',
    attacker: { attacks: 2, hit: 4, damage: [1, 1], wounds: 2, rules: { autoCrits: 1 }, ...extra },
    defender: { ...sureCrit, wounds: 3 },
    play: { attackerStance: 'strike', defenderStance: 'strike' },
    rounds: 2,
  };
  // Two hits and then one kill. So do one and then two, but only with the extra strike, as the reply would be fatal.
  expectBoth(scenario, { attacker: { killChance: 1 / 2 + 1 / 4 } });
});
