import { expect, test } from 'vitest';
import { evaluate } from '@shared/games';

const gun = { attacks: 6, skill: 3, strength: 4, ap: 0, damage: 1 };
const leader = { models: 1, toughness: 4, save: 2, wounds: 4, character: true };
const guards = { models: 5, toughness: 4, save: 5, wounds: 1 };

test.each([{}, { precision: true }])('a character takes hits in the same order wherever it is listed', (rules) => {
  const into = (target) => evaluate({ game: 'warhammer-40k', weapons: [{ ...gun, rules }], target });
  expect(into({ ...leader, others: [guards] })).toEqual(into({ ...guards, others: [leader] }));
});

test('under the core reading Psychic ignores a worse skill and keeps a better one', () => {
  const hits = (skillModifier, reading) =>
    evaluate({
      game: 'warhammer-40k',
      weapons: [{ ...gun, rules: { psychic: true } }],
      target: guards,
      situation: { skillModifier },
      play: { reading },
    }).stages.hits;
  expect([hits(-1, 'core'), hits([-1, 1], 'core'), hits(-1, 'summary')]).toEqual(
    [4, 5, 3].map((n) => expect.closeTo(n, 12)),
  );
});
