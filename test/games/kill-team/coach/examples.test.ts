import { describe, expect, test } from 'vitest';
import { coach } from '@shared/games/kill-team/coach/coach';
import { EXAMPLES } from '@shared/games/kill-team/coach/examples';
import { coachSchema } from '@shared/games/kill-team/coach/schema';
import { shootOf } from '../scenarios';

const ask = (question) => coach(coachSchema.parse({ defender: { faces: [] }, ...question }));
const example = (i) =>
  ask({ scenario: EXAMPLES[i].scenario, attacker: EXAMPLES[i].attacker, defender: EXAMPLES[i].defender });
const LOCKED = 'a locked normal cannot be retained again';

describe('the worked cases', () => {
  test.each([
    [0, 'defender', 'Use no rule: 1 normal', 4, { Promotions: LOCKED }],
    [1, 'defender', 'Promotions: 1 crit', 0, {}],
    [2, 'defender', 'Promotions: 1 crit, 1 normal', 0, {}],
    [3, 'attacker', 'Punishing: 1 crit, 1 normal', 7, { Rending: LOCKED }],
    [4, 'attacker', /, then Rending: 2 crits$/, 8, { Punishing: 'this line does without it' }],
    [5, 'attacker', 'Severe, then Promotions: 2 crits', 8, {}],
    [6, 'attacker', 'Use no rule: 1 crit, 1 normal', 7, { Rending: LOCKED }],
    [7, 'attacker', 'Mystic Scry: 1 crit, 1 normal', 7, { Rending: LOCKED }],
    [
      8,
      'attacker',
      'Severe: 1 crit, 1 normal',
      7,
      { Rending: 'it cannot follow Severe', Punishing: 'it cannot follow Severe' },
    ],
  ])('case %i: the %s plays %s', (i, who, line, damage, unused) => {
    const advice = example(i);
    expect(advice[who].lines[0].label).toMatch(line);
    expect(Object.fromEntries(advice[who].unused.map(({ rule, why }) => [rule, why]))).toEqual(unused);
    expect(advice.shot.damage).toBe(damage);
  });

  test('Severe takes the locked die, and the next-best line is payoff 7', () => {
    const { steps, lines } = example(5).attacker;
    expect(steps.map(({ die }) => die)).toEqual([0, 1]);
    expect(steps[0].text).toContain('change the locked Accurate die to a crit');
    expect(lines[1]).toMatchObject({ figures: [7, 0], best: false });
  });

  test('the die is rolled, for 10/3 against 3', () => {
    const [roll, take] = example(9).attacker.openings;
    expect([roll.rolled, take.locked]).toEqual([1, 1]);
    expect(roll.figures[0]).toBeCloseTo(10 / 3, 9);
    expect(take.figures[0]).toBeCloseTo(3, 9);
  });
});

test('a cursed 3 fails and cannot be re-rolled, but a re-rolled 3 hits', () => {
  const scenario = shootOf({ attacks: 2, rules: 'Relentless' }, { rules: { curseOfRot: true } });
  const labels = ask({ scenario, attacker: { faces: [3, 1] } }).attacker.rerolls.map(({ label }) => label);
  expect(labels).toEqual(['Re-roll a 1 with Relentless', 'Keep these dice']);
  const reroll = (die) =>
    ask({ scenario, attacker: { faces: [3, 1], rerolls: [{ die, right: 'relentless', face: 3 }] } });
  expect(reroll(1).attacker.hand).toEqual({ crits: 0, normals: 1, cursed: 1 });
  expect(() => reroll(0)).toThrow('Relentless cannot re-roll die 1; allowed: no re-roll');
});

test('Obscured is the last step', () => {
  const { attacker } = ask({ scenario: shootOf({}, { rules: { obscured: true } }), attacker: { faces: [6, 6, 4, 1] } });
  expect(attacker.steps.at(-1).dice.map(({ result }) => result)).toEqual(['normal', 'normal', 'discarded', 'fail']);
  expect(attacker.hand).toMatchObject({ crits: 0, normals: 2 });
});

test('two normal saves go on a crit only when that stops more', () => {
  const blocks = (damage) =>
    ask({ scenario: shootOf({ damage }), attacker: { faces: [6, 4, 4, 1] }, defender: { faces: [3, 4, 1] } }).shot;
  expect(blocks([3, 4])).toMatchObject({ blocks: ['Block 2 normal hits with 2 normal saves.'], damage: 4 });
  expect(blocks([2, 6])).toMatchObject({ blocks: ['Block 1 critical hit with 2 normal saves.'], damage: 4 });
});

test('a hand with more successes than dice is refused', () => {
  const attacker = { faces: [], hand: { crits: 3, normals: 2, cursed: 0 } };
  expect(() => ask({ scenario: shootOf(), attacker })).toThrow('allowed: at most 4 dice');
});

test('says which optional effects best play takes before the roll, and what a stance is after', () => {
  const option = (name, by) => ({ name, when: ['shooting'], optional: true, edit: { kind: 'stat', stat: 'hit', by } });
  const shot = shootOf();
  const scenario = { ...shot, attacker: { ...shot.attacker, effects: [option('Hip fire', -1), option('Aim', 1)] } };
  expect(ask({ scenario, attacker: { faces: [] } }).groundRules).toEqual([
    'Before any roll, the attacker declines Hip fire.',
    'Before any roll, the attacker uses Aim.',
  ]);
  const fighter = { attacks: 3, hit: 4, damage: [3, 4], wounds: 8 };
  const fight = { game: 'kill-team', action: 'fight', attacker: fighter, defender: fighter };
  const rulesOf = (play) => ask({ scenario: { ...fight, play }, attacker: { faces: [] } }).groundRules;
  expect([rulesOf({}), rulesOf({ defenderStance: 'strike' })]).toEqual([
    [],
    [expect.stringContaining('defender always strikes')],
  ]);
});
