import { expect, test } from 'vitest';
import { MOVES } from '@shared/games/kill-team/effects/edits';
import { evaluate } from '@shared/games';
import { slowFight } from '../../reference/fight';
import { expectFigures } from '../../reference/figures';
import { shootOf } from './scenarios';
import { decisive, expectSlowMatch, slowOdds } from './slow-match';

const fighter = { attacks: 3, hit: 3, damage: [3, 4], wounds: 7 };
const fightOf = (attacker = {}, defender = {}, rest = {}) => ({
  game: 'kill-team',
  action: 'fight',
  attacker: { ...fighter, ...attacker },
  defender: { ...fighter, ...defender },
  ...rest,
});
const IN_ROLE = {
  shooting: (me, you) => shootOf({ attacks: 3, ...me }, you),
  fighting: fightOf,
  retaliating: (me, you) => fightOf(you, me),
};
const on = (name) => ({ switches: { [name]: true } });

/** What a change to an operative is worth to it, by the engine, once the slow solver has agreed. */
function gain(role, change, me = {}, you = {}) {
  const without = IN_ROLE[role](me, you);
  const gap = expectSlowMatch(IN_ROLE[role]({ ...me, ...change }, you))[0] - decisive(without, evaluate(without))[0];
  return role === 'retaliating' ? -gap : gap;
}

test.each([
  ['Shield', 'retaliating', 'shield'],
  ['Tangle', 'fighting', 'tangle'],
  ['Repress', 'fighting', 'repress'],
  ['Repress', 'retaliating', 'repress'],
  ['Soulstrike', 'shooting', 'soulstrike'],
  ['Anti-PSYKER', 'shooting', 'antiPsyker', {}, on('psyker')],
  ['Anti-PSYKER', 'retaliating', 'antiPsyker', {}, on('psyker')],
  ['Anti-PSYKER Lethal only', 'shooting', 'antiPsykerLethal', {}, on('psyker')],
  ['Bipod', 'shooting', 'bipod', on('stationary')],
  ['Magnify', 'shooting', 'magnify', on('magnified')],
  ['Toxic', 'shooting', 'toxic', {}, on('poisoned')],
  ['Toxic', 'fighting', 'toxic', {}, on('poisoned')],
  ['Riposte', 'retaliating', 'riposte'],
  ['Stalk', 'fighting', 'stalk', on('near terrain')],
  ['Feast', 'fighting', 'feast', {}, { wounds: 8, woundsLeft: 7 }],
  ['Vicious Blows', 'fighting', 'viciousBlows'],
  ['Zealous Rage', 'fighting', 'zealousRage'],
  ['Hypersense', 'shooting', 'hypersense', {}, { rules: { obscured: true } }],
  ['Crush', 'fighting', 'crush', {}, { wounds: 9 }],
  ['Crush', 'retaliating', 'crush', {}, { wounds: 10 }],
  ['Tactual Hunter', 'fighting', 'tactualHunter', {}, on('expended')],
  ['Resolves first', 'retaliating', 'resolvesFirst'],
  ['Duelist', 'retaliating', 'duelist'],
  ['First strike halved', 'fighting', 'firstStrikeHalved'],
  ['Hammerhand', 'fighting', 'hammerhand'],
  ['Storm Shield', 'retaliating', 'stormShield'],
  ['Dueller', 'retaliating', 'dueller'],
  ['Murderous Entrance', 'fighting', 'murderousEntrance'],
  ['Assists', 'fighting', 'assists'],
  ['Ignores injury', 'fighting', 'ignoreInjury', { wounds: 16, woundsLeft: 7 }],
])('%s helps when %s, by as much as the slow solver finds', (_, role, key, me = {}, you = {}) => {
  expect(gain(role, { rules: { [key]: key === 'assists' ? 1 : true } }, me, you)).toBeGreaterThan(1e-4);
});

test.each([
  ['antiPsyker', 'shooting', on('psyker')],
  ['toxic', 'fighting', on('poisoned')],
  ['bipod', 'shooting', {}, on('stationary')],
  ['magnify', 'shooting', {}, on('magnified')],
  ['stalk', 'fighting', {}, on('near terrain')],
  ['feast', 'fighting', { wounds: 8, woundsLeft: 7 }],
  ['viciousBlows', 'retaliating'],
  ['zealousRage', 'retaliating'],
  ['tactualHunter', 'retaliating', {}, on('expended')],
  ['tactualHunter', 'fighting', on('expended')],
])('%s does nothing when %s if its condition is not met', (key, role, me = {}, you = {}) =>
  expectFigures(gain(role, { rules: { [key]: true } }, me, you), 0),
);

const moveOf = (move) => ({ name: move, when: ['retaliating'], edit: { kind: 'move', move } });

test.each(Object.keys(MOVES))('the move %s helps by itself', (move) => {
  expect(
    gain(
      'retaliating',
      { effects: [moveOf(move)] },
      {},
      { wounds: ['strike-on-death', 'first-normal-as-crit'].includes(move) ? 7 : 9 },
    ),
  ).toBeGreaterThan(1e-4);
});

test('every move at once, on both fighters, equals the slow solver', () => {
  const effects = Object.keys(MOVES).map((move) => ({ ...moveOf(move), when: ['fighting', 'retaliating'] }));
  expectSlowMatch(fightOf({ effects, wounds: 11 }, { effects, wounds: 12 }));
});

function expectBoth(scenario, figures) {
  for (const odds of [evaluate(scenario), slowOdds(scenario)]) expectFigures(odds, figures);
}
const sureCrit = { attacks: 1, rules: { autoCrits: 1 } };
const sureHit = { attacks: 1, rules: { accurate: 1 } };
const STRIKE = { attackerStance: 'strike', defenderStance: 'strike' };

test.each([1, 2, 3, 5])('Soulstrike against APL %i: one save stops a normal on APL in 6, and a crit on a 1', (apl) => {
  const shot = (rules) =>
    shootOf({ attacks: 1, rules: { ...rules, soulstrike: true } }, { dice: 1, apl }, { play: { accurate: 'always' } });
  expectBoth(shot(sureHit.rules), { expectedDamage: 3 * (1 - apl / 6) });
  expectBoth(shot(sureCrit.rules), { expectedDamage: 4 * (5 / 6) });
});

test('vantage cover stops one crit or two normals with no roll', () => {
  const target = (dice) => ({ save: 6, dice, rules: { cover: 1, vantageCover: true } });
  expectBoth(shootOf(sureCrit, target(1)), { expectedDamage: 0 });
  expectBoth(shootOf({ attacks: 2, rules: { accurate: 2 } }, target(2), { play: { accurate: 'always' } }), {
    expectedDamage: 0,
  });
});

// Of 36 roll-offs, the margin is 1, 2 and 3 or more in 6, 5 and 10 with the +1, and in 5, 4 and 6 without.
test.each([
  [9, 46 / 36],
  [10, 31 / 36],
])('Crush against %i wounds adds the margin of the roll-off', (wounds, added) =>
  expectBoth(fightOf({ attacks: 1, rules: { autoCrits: 1, crush: true } }, { attacks: 1, wounds }, { play: STRIKE }), {
    attacker: { expectedDamage: 4 + added },
  }),
);

test('Just a Scratch is chosen after the roll-off of Crush is seen', () => {
  const crusher = { attacks: 2, damage: [1, 1], rules: { autoCrits: 2, crush: true } };
  const target = { attacks: 1, damage: [0, 0], wounds: 10, rules: { justAScratch: true } };
  const later = 1 + 31 / 36;
  // A first strike of 1 is below the later strike's average and is taken; 2 and up are above it and are ignored.
  expectBoth(fightOf(crusher, target, { play: STRIKE }), { attacker: { expectedDamage: 21 / 36 + (15 / 36) * later } });
});

test('a strike on death can leave both fighters down', () => {
  const doomed = { ...sureCrit, wounds: 4 };
  expectBoth(fightOf(doomed, { ...doomed, effects: [moveOf('strike-on-death')] }, { play: STRIKE }), {
    endings: { bothDie: 1 },
  });
});

test("the first attacker's habits stay with it in swapped rounds", () => {
  const accurate = { attacks: 1, hit: 6, damage: [1, 1], rules: { accurate: 1 } };
  const scenario = fightOf(accurate, accurate, { rounds: 2, play: { ...STRIKE, alternate: true, accurate: 'never' } });
  expectBoth(scenario, { attacker: { expectedDamage: 2 / 6 }, defender: { expectedDamage: 2 } });

  const severe = { attacks: 2, damage: [1, 3], wounds: 14, rules: { severe: true } };
  const habitual = fightOf(severe, severe, { rounds: 2, play: { ...STRIKE, alternate: true, severe: 'never' } });
  expectFigures(evaluate(habitual), slowFight(habitual));
});
