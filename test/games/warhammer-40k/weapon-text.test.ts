import { expect, test } from 'vitest';
import { warhammerSchema } from '@shared/games/warhammer-40k/schema';
import { printWeaponRules, readWeaponText } from '@shared/games/warhammer-40k/weapon-text';

const LARGE = ['MONSTER', 'VEHICLE'];
const printed = (text) => {
  const read = readWeaponText(text);
  return printWeaponRules(read, read.unmodelled);
};

test("a scenario's text gives conditions and targets", () => {
  const rules = 'Heavy, [SUSTAINED HITS 2: MONSTER/VEHICLE], Lethal Hits: non-Monster/Vehicle, Hunter: Fly';
  const { weapons } = warhammerSchema.parse({
    game: 'warhammer-40k',
    weapons: [{ attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1, rules }],
    target: { models: 1, toughness: 4, save: 4, wounds: 1 },
  });
  expect(weapons[0].rules).toEqual({ heavy: true });
  expect(weapons[0].targets).toEqual({ any: ['FLY'] });
  expect(weapons[0].against).toEqual([
    { target: { any: LARGE }, rules: { sustainedHits: 2 } },
    { target: { none: LARGE }, rules: { lethalHits: true } },
  ]);
});

test.each([
  ['Blast 1, Lethal Hits: non-MONSTER/VEHICLE, Hunter: MONSTER/VEHICLE'],
  ['Precision: INFANTRY and CHARACTER and non-FLY'],
  ['sustained hits d3 (vs. monster or vehicle)', 'Sustained Hits D3: MONSTER/VEHICLE'],
  ['ANTI-NON-MONSTER/VEHICLE 3+', 'Critical wounds on 3+: non-MONSTER/VEHICLE'],
  ['Anti-Fly 2', 'Anti-FLY 2+'],
])('%s prints as text that reads the same', (text, expected = text) => {
  expect(printed(text)).toBe(expected);
  expect(readWeaponText(expected)).toEqual(readWeaponText(text));
});

test.each(['Sustained Hits 2: on the charge', 'Melta 2 if stationary', 'Moonlit: VEHICLE'])(
  '%s is not understood, so none of it applies',
  (text) => expect(readWeaponText(text)).toEqual({ rules: {}, unmodelled: [text], problems: [] }),
);
