import { expect, it } from 'vitest';
import { BudgetError, InputError } from '@shared/base/errors';
import { sum } from '@shared/base/lists';
import { evaluate } from '@shared/games';
import { expectFigures } from '../../reference/figures';

const GUN = { count: 100, attacks: 10, skill: 3, strength: 4, ap: 0, damage: 1 };
const HORDE = { models: 250, toughness: 4, save: 3, wounds: 2 };
const LEADER = { models: 1, toughness: 4, save: 2, wounds: 10, character: true };
const CRITICALS = { sustainedHits: 1, devastatingWounds: true };
const attack = (weapons, target) => evaluate({ game: 'warhammer-40k', weapons, target });

it.each([
  ['attacks over two weapons', [GUN, { ...GUN, count: 1, attacks: 1 }], HORDE, /1,001 attacks.*at most 1,000/],
  ['attacks that dice could roll', [{ ...GUN, attacks: '2D6' }], HORDE, /1,200 attacks.*at most 1,000/],
  ['attacks from Blast', [{ ...GUN, rules: { blast: 1 } }], HORDE, /6,000 attacks.*at most 1,000/],
  ['wounds over two groups', [GUN], { ...HORDE, others: [LEADER] }, /510 wounds.*at most 500/],
])('refuses too many %s', (_, weapons, target, message) => {
  expect(() => attack(weapons, target)).toThrow(InputError);
  expect(() => attack(weapons, target)).toThrow(message);
});

it.each([
  ['plain', {}, 1000 * (4 / 6) * (1 / 2) * (1 / 3)],
  ['with Sustained and Devastating', CRITICALS, 1000 * (5 / 6) * ((2 / 6) * (1 / 3) + 1 / 6)],
])('1,000 attacks into 500 wounds, %s, give the mean worked by hand', (_, rules, mean) => {
  const { expectedDamage, distribution } = attack([{ ...GUN, rules }], HORDE);
  expectFigures([expectedDamage, sum(distribution)], [mean, 1]);
});

it.each([{}, CRITICALS])(
  'a leader that 1,000 attacks with %j never reach changes nothing, though saves are then sorted',
  { timeout: 30_000 },
  (rules) => {
    const weapons = [{ ...GUN, rules }];
    const { distribution, stages } = attack(weapons, HORDE);
    expectFigures(attack(weapons, { ...HORDE, models: 245, others: [LEADER] }), { distribution, stages });
  },
);

it('refuses a mixed unit that is too much work, and says what to change', { timeout: 30_000 }, () => {
  const others = [2, 4, 5, 6].map((save) => ({ ...HORDE, models: 50, save }));
  const run = () => attack([{ ...GUN, damage: 'D6', rules: CRITICALS }], { ...HORDE, models: 50, others });
  expect(run).toThrow(BudgetError);
  expect(run).toThrow(/fewer groups with different saves/);
});
