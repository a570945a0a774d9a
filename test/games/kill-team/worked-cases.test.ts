// The worked cases of the rules, at damage 3/4.
import { describe, expect, test } from 'vitest';
import { bestPlay } from '@shared/dice/decision-graph';
import { graphOf } from '@shared/games/kill-team/engine/dice-step/dice-step';
import { HAND } from '@shared/games/kill-team/engine/dice-step/hand';
import { critsOf, normalsOf } from '@shared/games/kill-team/engine/dice-step/result';
import { Retention } from '@shared/games/kill-team/engine/dice-step/retention';
import { volleyOf } from '@shared/games/kill-team/engine/shoot/shoot';
import { defenceOf } from '@shared/games/kill-team/engine/shoot/volley';
import { parseScenario } from '@shared/games/scenario';
import { expectFigures } from '../../reference/figures';
import { oddsOf, shootOf } from './scenarios';

const sidesOf = (attacker, defender) => volleyOf(parseScenario(shootOf(attacker, defender))).sides;
const counts = (end) => [critsOf(end), normalsOf(end)];
const endsOf = ({ pool }, hand) => new Retention(pool.retains).endsOf(hand.reduce((sum, die) => sum + HAND[die], 0));

/** The `[crits, normals]` that a shooter holding `hand` retains against no defence dice. */
function attackEnds(hand, rules) {
  const [shooter, target] = sidesOf({ rules }, { dice: 0 });
  const defence = defenceOf(shooter, target, { toKill: false, left: 12 });
  return counts(endsOf(shooter, hand).reduce((a, b) => (defence.scoreOf(b) > defence.scoreOf(a) ? b : a)));
}

/** The saves that a target holding `hand` retains against these hits, and the damage that gets through. */
function saveEnds(hand, crits, normals) {
  const [shooter, target] = sidesOf({}, { rules: { normsToCrits: 1 } });
  const damage = (saves) =>
    defenceOf(shooter, target, { toKill: false, left: 12 }).shotAfter(crits | (normals << 4), saves);
  const saves = endsOf(target, hand).reduce((a, b) => (damage(b) < damage(a) ? b : a));
  return { saves: counts(saves), damage: damage(saves) };
}

describe('a die is retained only once', () => {
  test('a cover save alone cannot be promoted, so a critical hit gets through', () =>
    expect(saveEnds(['locked'], 1, 0)).toEqual({ saves: [0, 1], damage: 4 }));

  test('a rolled normal save is promoted, and blocks a critical hit', () =>
    expect(saveEnds(['free'], 1, 0)).toEqual({ saves: [1, 0], damage: 0 }));

  test('a cover save and a rolled normal end as a crit and a normal', () =>
    expect(saveEnds(['locked', 'free'], 1, 1)).toEqual({ saves: [1, 1], damage: 0 }));

  test('Rending cannot take the normal that Punishing makes', () =>
    expect(attackEnds(['crit', 'fail'], 'Punishing, Rending')).toEqual([1, 1]));

  test('Punishing is declined when a changed fail can go on to Rending', () =>
    expect(attackEnds(['crit', 'fail'], { punishing: true, rending: true, failsToNorms: 1 })).toEqual([2, 0]));

  test('Severe takes the Accurate die, and the promotion the rolled one', () =>
    expect(attackEnds(['free', 'locked'], { severe: true, normsToCrits: 1 })).toEqual([2, 0]));

  test('Rending cannot take an Accurate die', () => expect(attackEnds(['crit', 'locked'], 'Rending')).toEqual([1, 1]));

  test('the die that Mystic Scry rescues is locked', () =>
    expect(attackEnds(['crit', 'fail'], 'Mystic Scry, Rending')).toEqual([1, 1]));

  test('Severe bars Rending and Punishing', () =>
    expect(attackEnds(['free', 'free', 'fail'], 'Severe, Rending, Punishing')).toEqual([1, 1]));

  test('one die at 2+ with Accurate and a promotion is rolled, for 10/3 against 3', () => {
    const weapon = { attacks: 1, hit: 2, rules: { accurate: 1, normsToCrits: 1 } };
    expectFigures(oddsOf(weapon, { dice: 0 }), { expectedDamage: 10 / 3 });
    expectFigures(oddsOf(weapon, { dice: 0 }, { play: { accurate: 'always' } }), { expectedDamage: 3 });
  });
});

describe('cover is a choice', () => {
  test.each([
    ['always', '3.728'],
    ['never', '3.265'],
    ['optimal', '2.962'],
  ])('Lethal 4+ into two promotions, with cover %s, costs %s', (cover, damage) => {
    const odds = oddsOf({ rules: { lethal: 4 } }, { rules: { cover: 1, normsToCrits: 2 } }, { play: { cover } });
    expect(odds.expectedDamage.toFixed(3)).toBe(damage);
  });

  test('under Piercing 2 a lone cover save does nothing against a lone crit, so the die is rolled', () => {
    const against = (cover) =>
      oddsOf({ attacks: 1, rules: { autoCrits: 1, piercing: 2 } }, { rules: { cover: 1 } }, { play: { cover } });
    expectFigures(against('always'), { expectedDamage: 4 });
    expectFigures(against('optimal'), { expectedDamage: (4 * 5) / 6 });
  });

  test('a tie takes the unrolled dice', () => {
    const graph = graphOf(sidesOf({}, { dice: 1, rules: { cover: 1 } })[1]);
    const chances = bestPlay(graph, Array(graph.ends.length).fill(0));
    expect(counts(graph.ends[chances.indexOf(1)])).toEqual([0, 1]);
  });
});
