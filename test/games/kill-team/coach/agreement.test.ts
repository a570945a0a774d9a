// Following the coach through every roll must give the solver's own odds.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coach } from '@shared/games/kill-team/coach/coach';
import { product, range, sum } from '@shared/base/lists';
import { evaluate } from '@shared/games';
import { parseScenario } from '@shared/games/scenario';
import { anyShoot, DICE_RULES, int, objectiveOf, someOf } from '../arbitraries';
import { fightsWith, holds, shootsWith } from '../effect-arbitraries';

const FACES = range(1, 6);
const meanOf = (values) => sum(values) / values.length;
const REROLLS = [
  { balanced: 1 },
  { ceaseless: true },
  { relentless: true },
  { balanced: 1, ceaseless: true, rerollOnes: true },
];
const withRerolls = (who, rules) => ({ ...who, rules: { ...who.rules, ...rules } });

/** The mean of `then` over one player's rolls, checking each figure that the coach quotes on the way. */
function overRolls(adviseOn, quoted, then) {
  const follow = (roll) => {
    const advice = adviseOn(roll);
    const [best] = advice.rerolls;
    const value = best.reroll
      ? meanOf(FACES.map((face) => follow({ ...roll, rerolls: [...roll.rerolls, { ...best.reroll, face }] })))
      : then(advice.hand);
    expect(quoted(best.figures)).toBeCloseTo(value, 9);
    if (advice.hand) {
      const held = (advice.steps.at(-1) ?? advice).dice.map(({ result }) => result);
      const count = (kind) => held.filter((result) => result === kind).length;
      expect([count('crit'), count('normal')]).toEqual([advice.hand.crits, advice.hand.normals]);
    }
    return value;
  };
  const [opening] = adviseOn({ faces: [] }).openings;
  const value = meanOf(product(Array(opening.rolled).fill(FACES)).map((faces) => follow({ faces, rerolls: [] })));
  expect(quoted(opening.figures)).toBeCloseTo(value, 9);
  return value;
}

function once(work) {
  const known = new Map();
  return (hand) => {
    const key = JSON.stringify(hand);
    if (!known.has(key)) known.set(key, work({ faces: [], hand }));
    return known.get(key);
  };
}

/** `quoted` reads the attacker's aim from either player's figures. */
function overBothRolls(scenario, quoted, ending) {
  const afterAttack = once((attacker) =>
    overRolls(
      (defender) => coach({ scenario, attacker, defender }).defender,
      (figures) => quoted(figures, 1),
      once((defender) => ending({ scenario, attacker, defender })),
    ),
  );
  const adviseOn = (attacker) => coach({ scenario, attacker, defender: { faces: [] } }).attacker;
  return overRolls(adviseOn, (figures) => quoted(figures, 0), afterAttack);
}

function expectCoachedShoot(input) {
  const kill = input.play.objective === 'kill';
  const value = overBothRolls(
    parseScenario(input),
    (figures) => figures[kill ? 1 : 0],
    (question) => coach(question).shot[kill ? 'killChance' : 'damage'],
  );
  expect(value).toBeCloseTo(evaluate(input)[objectiveOf(input)], 9);
}

test.each([
  ['re-rolls, faces and dice edits', ['reroll', 'face', 'dice', 'dice']],
  ['stat and damage edits, downgrades and surviving', ['stat', 'damage', 'enemy-dice', 'survive']],
])('Shoot with %s', (_, kinds) => {
  const only = ['balanced', 'ceaseless', 'curseOfRot', 'devastating', 'cover', 'obscured'];
  holds(15, shootsWith({ kinds, only, attacks: 2, dice: 1, effects: 2, entries: 1, clauses: 1 }), expectCoachedShoot);
});

test('Shoot', () => {
  const rerolls = fc.constantFrom(...REROLLS);
  fc.assert(
    fc.property(anyShoot({ attacks: 3, dice: 2, rules: 5, habits: 2 }), rerolls, rerolls, (shot, mine, yours) => {
      const input = {
        ...shot,
        attacker: withRerolls(shot.attacker, mine),
        defender: withRerolls(shot.defender, yours),
      };
      expectCoachedShoot(input);
    }),
    { seed: 3, numRuns: 10 },
  );
});

const on = fc.constant(true);
const MELEE = {
  brutal: on,
  shock: on,
  devastating: int(1, 2),
  justAScratch: on,
  saintlyRelics: int(1, 2),
  feelNoPain: int(4, 6),
};
const fighter = fc
  .tuple(
    fc.record({ attacks: int(1, 2), hit: int(2, 5), damage: fc.tuple(int(2, 4), int(3, 6)), wounds: int(3, 8) }),
    someOf(DICE_RULES, 3),
    someOf(MELEE, 4),
    fc.constantFrom(...REROLLS),
  )
  .map(([stats, ...rules]) => ({ ...stats, rules: Object.assign({}, ...rules) }));
const edgeOf = ([kill, death], who) => (who ? death - kill : kill - death);

/** The attacker's kill chance less its death chance, when both follow the coach. */
function playOut(question, picks = []) {
  const { prompt, fighters } = coach({ ...question, picks }).melee;
  if (!prompt) return Number(!fighters[1].wounds) - Number(!fighters[0].wounds);
  const follow = (pick) => {
    const value = playOut(question, [...picks, pick]);
    expect(edgeOf(prompt.options[pick].figures, prompt.who)).toBeCloseTo(value, 9);
    return value;
  };
  const best = prompt.options.findIndex((option) => option.best);
  return best < 0 ? sum(prompt.options.map(({ chance }, pick) => chance * follow(pick))) : follow(best);
}

function expectCoachedFight(input) {
  expect(overBothRolls(parseScenario(input), edgeOf, playOut)).toBeCloseTo(evaluate(input).edge, 9);
}

test.each([
  ['moves', ['move']],
  ['damage of every kind, and surviving', ['damage', 'inflict', 'inflict', 'survive', 'move']],
  ['re-rolls, faces and dice edits', ['reroll', 'face', 'dice']],
])('Fight with %s', (_, kinds) =>
  holds(8, fightsWith({ kinds, only: Object.keys(MELEE), rules: 1, attacks: 2, wounds: 7 }), (any) =>
    expectCoachedFight({ ...any, play: {} }),
  ),
);

test('Fight', () => {
  fc.assert(
    fc.property(fighter, fighter, (attacker, defender) =>
      expectCoachedFight({ game: 'kill-team', action: 'fight', attacker, defender }),
    ),
    { seed: 3, numRuns: 4 },
  );
});
