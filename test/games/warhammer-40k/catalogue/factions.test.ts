import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { WARHAMMER_10 } from '@shared/import/game-system';
import {
  buildUnit,
  defaultChoices,
  linesOf,
  mayLead,
  pointsOf,
  sizesOf,
} from '@shared/games/warhammer-40k/library/build';
import {
  ability,
  ARMOURY,
  blade,
  catalogue,
  CRUSADE_FORCE,
  fileOf,
  group,
  gun,
  HOST,
  inventedFactions,
  inventedFiles,
  link,
  model,
  modifier,
  ONE,
  POINTS,
  stats,
  SYSTEM,
  unit,
  upgrade,
  weapon,
  when,
} from '../library/invented';

const read = (...all) => readRosters([SYSTEM, ...all].map((data) => fileOf(data)));
const sheetsOf = async (datasheets, more = {}) =>
  (await read(catalogue('Army', { datasheets, ...more }))).factions[0].datasheets;
const hero = (name, more = {}) => model(name, { ...more, profiles: [stats(name), ...(more.profiles ?? [])] });
const namesIn = (sheet) => linesOf(sheet, defaultChoices(sheet)).map(({ name }) => name);

describe('40k catalogues', () => {
  it('give a faction each, with its datasheets and enhancements', async () => {
    const { rosters, factions, warnings } = await readRosters(inventedFiles());
    expect([rosters, warnings]).toEqual([[], []]);
    const listed = factions.map(({ name, library, datasheets }) => [
      name,
      library,
      datasheets.map((each) => `${each.models} ${each.name} ${each.points}`),
    ]);
    expect(listed).toEqual([
      ['Library - Armoury', true, []],
      ['Lantern Host', undefined, ['5 Lantern Wardens 80', '1 Lantern Marshal 70', '1 Bulwark Suits 40']],
      ['Mire Swarm', undefined, ['10 Mirelings 60', '1 Bog Titan 200']],
    ]);
    expect(factions[1].enhancements).toEqual([
      { name: 'Old Lantern', points: 15, text: 'The bearer has a 4+ invulnerable save.', detachment: 'Night Watch' },
    ]);
    expect(factions[2].datasheets[1]).toMatchObject({ legends: true, keywords: ['Monster', 'Mire Swarm'] });
  });

  it('are the same from JSON, from XML and from a zip, and tell their progress', async () => {
    const factions = await inventedFactions();
    expect((await readRosters(inventedFiles('xml'))).factions).toEqual(factions);
    const bytes = zipSync(Object.fromEntries(inventedFiles().map((file) => [`main/${file.name}`, file.bytes])));
    const heard = [];
    const zipped = await readRosters([{ name: 'all.zip', bytes }], {
      onProgress: (done, total) => heard.push(`${done}/${total}`),
    });
    expect(zipped.factions).toEqual(factions);
    expect(heard).toEqual(['1/3', '2/3', '3/3']);
  });

  it('build a unit with the stats, rules and weapons of its links', async () => {
    const [wardens, marshal] = (await inventedFactions())[1].datasheets;
    const { groups, weapons } = buildUnit(wardens);
    expect(groups.map(({ name, models, wounds }) => [name, models, wounds])).toEqual([
      ['Warden', 4, 1],
      ['Warden Prime', 1, 2],
    ]);
    expect(Object.fromEntries(weapons.map(({ name, count }) => [name, count]))).toEqual({
      'Spark pistol': 1,
      'Spark rifle': 4,
      Knife: 5,
    });
    expect(buildUnit(marshal).groups[0].rules).toEqual({ feelNoPain: 5 });
    expect([1, 2, 3].map((copy) => pointsOf(wardens, defaultChoices(wardens), copy))).toEqual([80, 80, 90]);
  });

  it('say what a partial set lacks, and keep the rest', async () => {
    const { factions, warnings } = await read(
      HOST,
      catalogue('Ally', { links: ['Lost'], datasheets: [link('Ghost')] }),
    );
    expect(factions.map(({ missing }) => missing)).toEqual([['Library - Armoury'], ['Lost']]);
    expect(warnings).toEqual([
      'Lantern Host: needs catalogues that were not imported with it: Library - Armoury; some wargear or abilities are missing from Lantern Wardens, Lantern Marshal',
      'Ally: needs catalogues that were not imported with it: Lost; left out Ghost',
    ]);
    const said = [];
    buildUnit(factions[0].datasheets[1], undefined, (note) => said.push(note));
    expect(said[0]).toMatch(/^could not reach Spark pistol/);
    const alone = await readRosters([fileOf(ARMOURY)]);
    expect(alone.factions[0].missing).toEqual(['the game system of Warhammer 40,000 11th edition']);
    await expect(read()).rejects.toThrow('holds the core rules and no datasheet');
  });

  it('keep the newer of two copies, tell the edition, and follow borrowing through', async () => {
    const { factions } = await read(
      catalogue('Chapter', { uses: ['Legion'], revision: 2 }),
      catalogue('Chapter'),
      catalogue('Legion', { uses: ['Agents', 'Chapter'], links: ['Old'] }),
      catalogue('Old', { gameSystemId: WARHAMMER_10 }),
    );
    expect(factions[0]).toMatchObject({ revision: 2, edition: 11, uses: ['Legion', 'Agents'] });
    expect(factions[1].missing).toEqual(['Old', 'Agents']);
    expect(factions[2].edition).toBe(10);
  });

  it('offer no campaign or detachment options, nor what only those would show', async () => {
    const unless = (...condition) => ({
      modifiers: [modifier('set', 'hidden', true, when('lessThan', 1, ...condition))],
    });
    const holds = [
      upgrade('Relic', unless(CRUSADE_FORCE, 'roster', 'forces')),
      upgrade('Polish', unless('Relic')),
      upgrade('Rite', unless('Night Watch', 'force')),
      group('Weapon Modifications', { holds: [upgrade('Honed')] }),
      group('Deeds', { comment: 'Crusade content', holds: [upgrade('Deed')] }),
      upgrade('Warlord'),
      upgrade('Cloak'),
      upgrade('Clasp', unless('Cloak')),
    ];
    const sheets = await sheetsOf([
      hero('Hero', { holds }),
      hero('Raider', unless(CRUSADE_FORCE, 'roster', 'forces')),
      hero('Elder', unless('Show Legends', 'roster')),
    ]);
    expect(sheets.map(({ name }) => name)).toEqual(['Hero', 'Elder']);
    expect(sheets[0].entry.options.map(({ name }) => name)).toEqual(['Cloak', 'Clasp']);
    expect(namesIn(sheets[0])).toEqual(['Cloak']);
  });

  it('price a datasheet for each army, and a library for the army of its name', async () => {
    const dearer = modifier('set', POINTS, 60, when('notInstanceOf', 1, 'Spies', 'primary-catalogue'));
    const { factions } = await read(
      catalogue('Spies Library', { library: true, datasheets: [hero('Spy', { points: 50, modifiers: [dearer] })] }),
      ...['Spies', 'Guard'].map((name) => catalogue(name, { links: ['Spies Library'], datasheets: [link('Spy')] })),
    );
    expect(factions.map(({ datasheets }) => datasheets[0].points)).toEqual([50, 50, 60]);
  });

  it("apply a link's modifiers, and those that one option makes to another's profile", async () => {
    const affects = (path, ...change) => ({ ...modifier(...change), scope: 'root-entry', affects: path });
    const holds = [
      link('Lance', { ...ONE, modifiers: [{ ...modifier('increment', 'D', 1), affects: 'profiles.Ranged Weapons' }] }),
      weapon(blade('Claw'), ONE),
      upgrade('Rage', {
        ...ONE,
        modifiers: [affects('self.entries.recursive.profiles.Melee Weapons', 'decrement', 'AP', 1)],
      }),
      upgrade('Plate', { max: 1, modifiers: [affects('profiles.Unit', 'set', 'Sv', '2+')] }),
    ];
    const [sheet] = await sheetsOf([hero('Hero', { holds })], { shared: [weapon(gun('Lance', 1, 9, 0, 'D6'))] });
    const { weapons, groups } = buildUnit(sheet);
    expect(weapons).toMatchObject([
      { name: 'Lance', damage: 'D6+1', ap: 0 },
      { name: 'Claw', damage: 1, ap: -1 },
    ]);
    expect(groups[0].save).toBe(3);
  });

  it('count models that are typed as upgrades, and choose a default where none is named', async () => {
    const crew = upgrade('Crew', { min: 2, max: 4, points: 10, profiles: [stats('Crew')] });
    const axe = group('Axe', { ...ONE, holds: [weapon(blade('Maul')), weapon(blade('Axe'), { id: 'axe' })] });
    const [sheet] = await sheetsOf([unit('Battery', { holds: [crew, axe] })]);
    expect(sizesOf(sheet).map(({ models, points }) => [models, points])).toEqual([
      [2, 20],
      [3, 30],
      [4, 40],
    ]);
    expect(buildUnit(sheet).weapons.map(({ name }) => name)).toEqual(['Axe']);
  });

  it.each([
    'This model can be attached to the following units:\n■ PIKE SQUAD\n■ Bowmen\nYou can attach it even if a Hero, or Sage, is.',
    'This model can be attached to the following units:\u00a0^^**Pikes, Bowmen**^^.\n\n*If you do, it stays.',
    'This unit must be attached to the following unit:\n- **^^Pike\u00a0Squad^^**\n- Levy Battleline Infantry',
  ])('read whom a character joins from %j', async (text) => {
    const [leader, second, ...units] = await sheetsOf([
      hero('Captain', { profiles: [ability('Leader', text)] }),
      hero('Second', { profiles: [ability('Support', text)] }),
      hero('Pike Squad'),
      hero('Bowmen', { keywords: ['Infantry', 'Battleline', 'Faction: Levy'] }),
      hero('Guards', {
        profiles: [
          ability(
            'Picked',
            'If a model can be attached to a **Pike Squad** unit, it can be attached to this unit instead.',
          ),
        ],
      }),
      hero('Sage', { keywords: ['Infantry', 'Levy'] }),
    ]);
    expect(units.map((each) => mayLead(leader, each))).toEqual([true, true, true, false]);
    expect([second.leads, second.supports]).toEqual([undefined, leader.leads]);
  });

  it('end a circle of links, and skip what is too large or has no stats', async () => {
    const fan = Array.from({ length: 14 }, (_, i) =>
      upgrade(`F${i}`, { holds: [link(`F${i + 1}`), link(`F${i + 1}`)] }),
    );
    const datasheets = [hero('Loop', { holds: [link('Ring')] }), hero('Fan', { holds: [link('F0')] }), model('Lamp')];
    const { factions, warnings } = await read(
      catalogue('Army', { datasheets, shared: [upgrade('Ring', { holds: [link('Ring'), link('Loop')] }), ...fan] }),
    );
    expect(factions[0].datasheets.map(namesIn)).toEqual([['Ring']]);
    expect(warnings).toEqual([
      'Army: skipped Fan: its options pass the limit of 5000, or of 40 deep',
      'Army: skipped Lamp: it has no Unit profile',
    ]);
    const deep = Array.from({ length: 300 }).reduce((inner) => ({ conditionGroups: [inner] }), {});
    await expect(readRosters([fileOf(catalogue('Army', deep))])).rejects.toThrow('nested deeper than the limit of 200');
  });
});
