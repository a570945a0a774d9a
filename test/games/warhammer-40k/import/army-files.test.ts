import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sum } from '@shared/base/lists';
import { listingJson } from '@shared/analysis/rosters/listing';
import { merge } from '@shared/model/merge';
import { readRosters } from '@shared/analysis/rosters/read';
import { writeRoster } from '@shared/analysis/rosters/write';
import { describeGroup, describeGun } from '@shared/games/warhammer-40k/describe';
import { file, names } from '../../../analysis/rosters/invent';
import { ability, armyFile, blade, card, gear, gun, model, readUnit, unit, upgrade } from './invent-army';

const DATA = '../shared/data/rosters';
const open = (path) => readRosters([{ name: path, bytes: readFileSync(path) }]);
const held = ({ weapons }) => weapons.filter(({ stowed }) => !stowed).map(({ count, name }) => `${count} ${name}`);
const bodies = ({ groups }) => groups.map(describeGroup);
const hero = (parts, more?, stats?) => model(1, 'Hero', [card('Hero', stats), ...parts], more);

test('a 10th edition .ros gives points, keywords, saves and totals, and says which rules it is run under', async () => {
  const { rosters, warnings } = await open('test/fixtures/dune-column.ros');
  const [riders, chief] = rosters[0].units;
  expect(riders).toMatchObject({ points: 100, keywords: ['Nomads', 'Mounted'], abilities: ['Dust trail'] });
  expect([bodies(riders), bodies(chief)]).toEqual([['5 × T5 4+ W2'], ['T5 3+ 5++ W5']]);
  expect(riders.weapons.map(describeGun)).toEqual(['5 × A2 4+ S5 AP-1 Dmg 1, Heavy']);
  // Dust trail changes no dice, so only its unit's card names it.
  expect(riders.abilities).toContain('Dust trail');
  expect(warnings).toEqual([expect.stringMatching(/10th edition stats are run under 11th edition rules$/)]);
});

test('odd values are read, or skipped with their cause', async () => {
  const read = await readUnit(
    hero([
      gear(1, gun('Spray', { A: '2D6+3', BS: 'N/A', Keywords: 'Torrent, Anti-Vehicle 4+, Moonlit' })),
      gear(1, gun('Zapper', { BS: '4+*', D: 'd3', Keywords: 'Sustained Hits D3' })),
      gear(1, gun('Riddle', { A: '*' })),
      gear(1, blade('Stick', { AP: '-', Keywords: undefined })),
    ]),
  );
  expect(read.weapons.map(describeGun)).toEqual([
    'A 2D6+3 S4 AP0 Dmg 1, Torrent, Anti-VEHICLE 4+, Moonlit',
    'A2 4+ S4 AP0 Dmg D3, Sustained Hits D3',
    'A2 3+ S4 AP0 Dmg 1',
  ]);
  expect(read.warnings.join()).toMatch(/BS is "4\+\*".*skipped Riddle: A is "\*".*"Moonlit" is not modelled/);
});

test.each([
  ['a column', hero([], {}, { InSv: '4+' }), 'T4 3+ 4++ W2', []],
  ['a footnote', hero([], {}, { InSv: '4+*' }), 'T4 3+ W2, Invulnerable save 4+*', []],
  ['one kind of attack', hero([], {}, { InSv: '5+ (Ranged)' }), 'T4 3+ W2', []],
  ['a sentence', hero([ability('Ward', 'This model has a 5+ invulnerable save.')]), 'T4 3+ 5++ W2', []],
  ['a condition', hero([ability('Ward', 'This model has a 5+ invulnerable save at night.')]), 'T4 3+ W2', ['Ward']],
  [
    'core rules',
    hero([], { rules: ['Feel No Pain 5+', 'Stealth', 'Leader', 'Burrow'] }),
    'T4 3+ W2, Feel No Pain 5+, Stealth',
    ['Burrow'],
  ],
  [
    'a mention',
    hero([ability('Tonic', 'At dawn, gains Feel No Pain 4+.')], { rules: ['Feel No Pain 4+'] }),
    'T4 3+ W2',
    ['Tonic'],
  ],
])('defences from %s', async (_, top, body, abilities) => {
  const read = await readUnit(top);
  expect([bodies(read), read.abilities]).toEqual([[body], abilities]);
});

test('models that defend alike are one group, and wargear reaches only its bearer', async () => {
  const charm = gear(1, ability('Charm', 'The bearer has a 4+ invulnerable save.'));
  const squad = [
    model(1, 'Chief', [charm]),
    model(3, 'Moth'),
    model(1, 'Moth with horn'),
    model(1, 'Big moth'),
    model(0, 'Absent'),
  ];
  const read = await readUnit(
    unit(1, 'Moths', [card('Moths'), card('Big moth', { W: '4' }), ...squad, upgrade(1, 'Relic', [], { points: 15 })], {
      points: 90,
    }),
  );
  expect([read.points, bodies(read)]).toEqual([105, ['4 × T4 3+ W2', 'T4 3+ 4++ W2', 'T4 3+ W4']]);
});

describe('the default loadout', () => {
  const pistols = (count) => gear(count, gun('Pistol', { Keywords: 'Pistol' }));

  test('only models with no other gun fire pistols, unless they are vehicles', async () => {
    const squad = [
      card('Moths'),
      model(5, 'Moth', [pistols(5), gear(3, gun('Rifle'))]),
      model(1, 'Chief', [pistols(2)]),
    ];
    expect(held(await readUnit(unit(1, 'Moths', squad)))).toEqual(['4 Pistol', '3 Rifle']);
    const both = [pistols(1), gear(1, gun('Rifle'))];
    expect(held(await readUnit(hero(both)))).toEqual(['1 Rifle']);
    expect(held(await readUnit(hero(both, { keywords: ['Vehicle'] })))).toEqual(['1 Pistol', '1 Rifle']);
  });

  test('rival melee weapons are modes, an outclassed one is stowed, and Extra Attacks join in', async () => {
    const arms = [
      blade('Fists'),
      blade('Maul', { S: '8' }),
      blade('Flail', { A: '5' }),
      blade('Tail', { Keywords: 'Extra Attacks' }),
    ];
    const { weapons } = await readUnit(hero(arms.map((arm) => gear(1, arm))));
    expect(weapons.map(({ name, modeOf, stowed }) => [name, modeOf, stowed])).toEqual([
      ['Flail', 'Flail or Maul', undefined],
      ['Maul', 'Flail or Maul', undefined],
      ['Fists', undefined, true],
      ['Tail', undefined, undefined],
    ]);
  });

  test('a squad has as many melee weapons as models', async () => {
    const squad = model(5, 'Moth', [card('Moth'), gear(5, blade('Fists')), gear(2, blade('Maul', { S: '8' }))]);
    expect(held(await readUnit(unit(1, 'Moths', [squad])))).toEqual(['2 Maul', '3 Fists']);
  });

  test('modes share a weapon, apart from others in the same selection', async () => {
    const { weapons } = await readUnit(hero([gear(2, gun('➤ Tube - wide'), gun('➤ Tube - narrow'), gun('Rifle'))]));
    expect(weapons.map(({ modeOf, count }) => [modeOf, count])).toEqual([
      ['Tube', 2],
      ['Tube', 2],
      [undefined, 2],
    ]);
  });
});

test('an army whose models have no stats is refused with advice', async () => {
  const reading = readRosters([armyFile([model(1, 'Hero', [ability('Brave', 'Very.')])])]);
  await expect(reading).rejects.toThrow(/no unit with stats.*export the list/);
});

test('a new import keeps an attached leader and an edit', async () => {
  const read = async (points) => (await readRosters([armyFile([hero([], { points }), hero([])])])).rosters[0];
  const original = await read(50);
  const edited = structuredClone(original);
  edited.units[0].leads = 'Hero (2)';
  edited.units[0].groups[0].wounds = 9;
  const { merged } = merge(original, edited, await read(65));
  expect(merged.units[0]).toMatchObject({ points: 65, leads: 'Hero (2)', groups: [{ wounds: 9 }] });
});

describe.skipIf(!existsSync(DATA))('real armies', () => {
  test.each([
    ['40k10-necrons.rosz', 10, 4, 6, 1205],
    ['40k10-votann.rosz', 10, 8, 32, 965],
    ['40k11-newrecruit-chaos-lords.json', 11, 2, 2, 175],
  ])('%s is read whole, and survives both JSON forms', async (name, ...expected) => {
    const reading = await open(`${DATA}/${name}`);
    const [army] = reading.rosters;
    const models = sum(army.units.flatMap(({ groups }) => groups.map(({ models }) => models)));
    expect([army.edition, army.units.length, models, sum(army.units.map(({ points }) => points))]).toEqual(expected);
    for (const { groups, weapons } of army.units) {
      const blades = weapons.filter(({ type, stowed }) => type === 'melee' && !stowed);
      expect(sum(blades.map(({ count }) => count))).toBe(sum(groups.map(({ models }) => models)));
    }
    expect(reading.warnings.join()).not.toContain('skipped');
    expect(new Set(names(army.units)).size).toBe(army.units.length);
    for (const text of [writeRoster(army, 'json'), listingJson(reading)])
      expect((await readRosters([file('a.json', text)])).rosters).toEqual([army]);
  });
});
