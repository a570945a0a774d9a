// What the vectors leave out, with figures small enough to work out on paper.
import { describe, expect, test } from 'vitest';
import { expectFigures } from '../../reference/figures';
import { oddsOf } from './scenarios';

const UNARMOURED = { dice: 0 };
const SURE_CRIT = { attacks: 1, rules: { autoCrits: 1 } };

describe('selfDamage', () => {
  test('is 0 without Hot or Curse of Rot', () => expect(oddsOf().selfDamage).toBe(0));

  test('Hot deals twice a result below Hit, each round', () => {
    expectFigures(oddsOf({ hit: 4, rules: 'Hot' }), { selfDamage: (2 + 4 + 6) / 6 });
    expectFigures(oddsOf({ hit: 4, rules: 'Hot' }, {}, { rounds: 3 }), { selfDamage: 6 });
  });

  test('Hot uses the injured Hit', () =>
    expectFigures(oddsOf({ hit: 3, wounds: 8, woundsLeft: 3, rules: 'Hot' }), { selfDamage: 2 }));

  test('Curse of Rot takes 1 for each 3 of the first roll alone', () => {
    const cursing = { rules: 'Curse of Rot' };
    expectFigures(oddsOf({ rules: 'Relentless' }, cursing), { selfDamage: 4 / 6 });
    expectFigures(oddsOf({ rules: { autoCrits: 1 } }, cursing), { selfDamage: 3 / 6 });
  });

  test('never injures or stops the shooter', () => {
    const { distribution } = oddsOf({}, {}, { rounds: 3 });
    expectFigures(oddsOf({ wounds: 1, rules: 'Hot' }, {}, { rounds: 3 }), { distribution });
  });
});

describe('wounds', () => {
  test.each([
    ['exactly half left is not injured', 8, 8, 0, 0],
    ['under half left is injured', 7, 7, 0, 1],
    ['earlier damage counts', 12, 9, 0, 1],
    ['the dead are not injured', 12, 4, 1, 0],
  ])('after 4 damage, %s', (_, wounds, woundsLeft, killChance, injuryChance) =>
    expectFigures(oddsOf(SURE_CRIT, { dice: 0, wounds, woundsLeft }), { killChance, injuryChance, expectedDamage: 4 }),
  );

  test('a target that starts injured ends injured unless it dies', () =>
    expectFigures(oddsOf({ attacks: 1 }, { dice: 0, woundsLeft: 4 }), { killChance: 1 / 6, injuryChance: 5 / 6 }));

  test.each([
    ['is 1 worse when injured', { hit: 3, woundsLeft: 3 }, 4],
    ['is kept at exactly half wounds', { hit: 3, woundsLeft: 4 }, 3],
    ['is 6+ at worst', { hit: 6, woundsLeft: 1 }, 6],
    ['is kept by one who ignores injury', { hit: 3, woundsLeft: 1, rules: { ignoreInjury: true } }, 3],
  ])("the shooter's Hit %s", (_, shooter, hit) => expectFigures(oddsOf({ wounds: 8, ...shooter }), oddsOf({ hit })));

  test("injury leaves the target's Save alone", () =>
    expectFigures(oddsOf({}, { woundsLeft: 2 }).distribution, oddsOf().distribution));
});

describe('rounds', () => {
  test('damage adds up, even after the target is dead', () =>
    expectFigures(oddsOf(SURE_CRIT, { dice: 0, wounds: 3 }, { rounds: 3 }), { expectedDamage: 12, killChance: 1 }));

  test('each round aims at the wounds then left', () => {
    // On 4 wounds only a rolled 6 kills. After a rolled normal, the Accurate die finishes the job for certain.
    const odds = oddsOf(
      { attacks: 1, rules: { accurate: 1 } },
      { dice: 0, wounds: 4 },
      { rounds: 2, play: { objective: 'kill' } },
    );
    expectFigures(odds, { killChance: 1 / 6 + 3 / 6 + (2 / 6) * (1 / 6) });
  });

  test('relics work once an action', () => {
    const odds = oddsOf({ attacks: 2, rules: { autoCrits: 2 } }, { dice: 0, rules: { saintlyRelics: 1 } });
    expectFigures(odds, { distribution: [0, 0, 0, 0, 11 / 36, 0, 0, 0, 25 / 36] });
  });

  test('relics work twice a battle, and a failed try uses up neither', () => {
    const [p, q] = [11 / 36, 25 / 36];
    const { distribution: d } = oddsOf(SURE_CRIT, { dice: 0, rules: { saintlyRelics: 2 } }, { rounds: 3 });
    expectFigures([d[0], d[4], d[8], d[12]], [0, p ** 3 + 3 * p * p * q, 3 * p * q * q, q ** 3]);
  });
});

describe("the attacker's habits", () => {
  const damageWith = (weapon, play) => oddsOf(weapon, UNARMOURED, { play }).expectedDamage;
  const expectHabits = (weapon, key, expected) =>
    Object.keys(expected).forEach((habit) =>
      expectFigures(damageWith(weapon, { [key]: habit }), expected[habit], habit),
    );

  test('Accurate', () =>
    expectHabits({ attacks: 1, hit: 4, rules: 'Accurate 1' }, 'accurate', { optimal: 3, always: 3, never: 10 / 6 }));

  // At 6/3 a crit is the worse die, so using the rule is a mistake.
  test('Severe', () =>
    expectHabits({ attacks: 1, hit: 2, damage: [6, 3], rules: 'Severe' }, 'severe', {
      optimal: 27 / 6,
      always: 15 / 6,
      never: 27 / 6,
    }));

  test('Rending', () => {
    const weapon = { attacks: 2, hit: 2, rules: { autoCrits: 1, rending: true } };
    expectHabits({ ...weapon, damage: [6, 3] }, 'rending', { optimal: 3 + 27 / 6, always: 3 + 15 / 6 });
    expectHabits(weapon, 'rending', { optimal: 4 + 20 / 6, never: 4 + 16 / 6 });
  });

  test('Punishing, when always used, takes the fail before a better rule can', () => {
    const weapon = { attacks: 2, hit: 6, rules: { autoCrits: 1, punishing: true, rending: true, failsToNorms: 1 } };
    expectHabits(weapon, 'punishing', { optimal: 8, always: 4 + 19 / 6, never: 8 });
    expectHabits({ ...weapon, rules: { autoCrits: 1, punishing: true } }, 'punishing', { never: 4 + 4 / 6 });
  });

  test('Mystic Scry', () =>
    expectHabits({ attacks: 1, hit: 4, rules: 'Mystic Scry' }, 'mysticScry', {
      optimal: 21 / 6,
      fail: 19 / 6,
      normal: 12 / 6,
    }));

  test("do not bind the target's own rules", () => {
    const target = { rules: 'Severe, Rending, Punishing, Mystic Scry' };
    const play = { severe: 'never', rending: 'never', punishing: 'never', mysticScry: 'fail' };
    expectFigures(oddsOf({}, target, { play }), oddsOf({}, target));
  });
});
