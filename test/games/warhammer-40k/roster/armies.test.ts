import { expect, test } from 'vitest';
import { fieldedUnits } from '@shared/games/warhammer-40k/roster/fielded';
import { hostsFor, withoutUnit, withUnit } from '@shared/games/warhammer-40k/roster/edits';
import { standardFor } from '@shared/analysis/changes/changes';
import { BUILT_IN, profilesFor } from '@shared/games/roster';
import { writeCsv } from '@shared/analysis/rosters/write';
import { BUILT_IN_ARMIES, EXAMPLE_ARMIES, STANDARD_TARGETS } from '@shared/games/warhammer-40k/roster/built-in';
import { rosterSchema } from '@shared/games/roster';
import { warhammerSchema } from '@shared/games/warhammer-40k/schema';
import { names } from '../../../analysis/rosters/invent';

const [company] = BUILT_IN_ARMIES;
const gun = { attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 };
const group = { models: 1, toughness: 4, save: 3, wounds: 1 };
const scenario = { game: 'warhammer-40k', weapons: [gun, gun], target: { ...group, others: [group] } };
const pick = (path, role, label) =>
  profilesFor(BUILT_IN, { path, role })
    .find((each) => each.label === label)
    .apply(scenario);

test('the standard targets are sound, each can shoot and fight, and What changed uses them', () => {
  expect(rosterSchema.parse(STANDARD_TARGETS)).toEqual(STANDARD_TARGETS);
  const volleys = fieldedUnits(STANDARD_TARGETS).map((unit) => [
    unit.volleys('ranged').length,
    unit.volleys('melee').length,
  ]);
  expect(volleys).toEqual(Array(10).fill([1, 1]));
  expect(standardFor(company)).toBe(STANDARD_TARGETS);
});

test.each(EXAMPLE_ARMIES)('$name is sound, with a led unit, a vehicle and modes', (army) => {
  expect(rosterSchema.parse(army)).toEqual(army);
  const units = fieldedUnits(army);
  expect(units).toHaveLength(army.units.length - 1);
  expect(units.flatMap(({ keywords }) => keywords)).toContain('Vehicle');
  expect(units.some((unit) => unit.volleys('ranged').length + unit.volleys('melee').length > 2)).toBe(true);
});

test.each([
  ['weapons.1', 'melee'],
  ['target', 'target'],
  ['target.others.0', 'target'],
])('every profile for %s is from an army, and gives a sound scenario', (path, role) => {
  const profiles = profilesFor(BUILT_IN, { path, role });
  expect(new Set(profiles.map(({ detail }) => detail.split(' · ')[0]))).toEqual(new Set(names(BUILT_IN_ARMIES)));
  for (const { apply } of profiles) expect(warhammerSchema.safeParse(apply(scenario)).error).toBeUndefined();
});

test('a profile replaces one weapon or all, and one group or the whole target', () => {
  expect(names(pick('weapons.1', 'ranged', 'Siege tank: Ram').weapons)).toEqual([undefined, 'Ram']);
  expect(names(pick('weapons.1', 'ranged', 'Line squad + Field marshal: all melee').weapons)).toEqual([
    'Bayonet',
    'Charged sabre',
  ]);
  expect(pick('target', 'target', 'Siege tank').target.others).toBeUndefined();
  expect(pick('target.others.0', 'target', 'Field marshal').target).toMatchObject({
    ...group,
    others: [{ character: true }],
  });
});

test.each(['shooting', 'shot', 'fighting'])('Kill Team is offered no army for %s', (role) => {
  expect(profilesFor(BUILT_IN_ARMIES, { path: 'attacker', role })).toEqual([]);
});

test('a leader follows its unit to a new name, and is freed when the unit goes', () => {
  const renamed = withUnit(company, 0, { ...company.units[0], name: 'Marksmen' });
  expect([renamed.units[0].name, renamed.units[1].leads]).toEqual(['Marksmen 2', 'Marksmen 2']);
  expect(withoutUnit(company, 0).units[0].leads).toBeUndefined();
  expect(hostsFor(company, company.units[0])).toEqual([]);
});

test('a CSV holds one game', () => {
  expect(writeCsv([company])).toContain('Armoured company,Breacher squad,190,5 × T6 2+ 5++ W3,Fire projector');
  expect(writeCsv([company])).toContain('Siege maul,melee,5,3,3+,7,-2,2');
  expect(() => writeCsv(BUILT_IN)).toThrow(/both games/);
});
