import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { parseList } from '@shared/games/warhammer-40k/lists/parse';

const DATA = '../shared/data';
const file = (path) => ({ name: path, bytes: readFileSync(`${DATA}/${path}`) });
const total = (items, key) => items.reduce((sum, item) => sum + item[key], 0);

describe.skipIf(!existsSync(DATA))('real lists', { timeout: 60_000 }, () => {
  let library;
  const open = (path) => readRosters([file(path)], { library });
  const unitsOf = async (name) => (await open(`40k-lists/${name}.txt`)).rosters[0].units;

  beforeAll(async () => {
    const wanted = /Warhammer|World Eaters|T'au|Necrons|Sororitas|Custodes|Daemons|Chaos Knights|Dark Angels|Templars/;
    const names = readdirSync(`${DATA}/40k-catalogues`).filter((name) => wanted.test(name));
    library = (await readRosters(names.map((name) => file(`40k-catalogues/${name}`)))).factions;
  }, 120_000);

  test.each([
    ['40k-lists/app-tau.txt', 19, 2000, 6, []],
    ['40k-lists/app-world-eaters.txt', 16, 1975, 3, []],
    ['40k-lists/listforge-daemons.txt', 5, 795, 0, ['Flesh Hounds: Burning maw']],
    ['40k-lists/newrecruit-gw-world-eaters.txt', 16, 1995, 0, []],
    ['40k-lists/newrecruit-simple-chaos-knights.txt', 4, 485, 0, []],
    ['40k-lists/warorgan-sororitas.txt', 14, 1985, 0, ['Hospitaller: Chirurgeon’s tools']],
    ['40k-lists/wtc-compact.txt', 18, 1995, 0, []],
    ['rosters/40k11-newrecruit-custodes-no-profiles.rosz', 3, 435, 0, []],
  ])(
    '%s opens, and names only what the catalogue spells otherwise',
    async (path, count, points, leaders, unmatched) => {
      const { rosters, lists } = await open(path);
      const { units } = rosters[0];
      expect(lists[0].list.unmatched.map(({ key }) => key)).toEqual(unmatched);
      expect([units.length, total(units, 'points'), units.filter(({ leads }) => leads).length]).toEqual([
        count,
        points,
        leaders,
      ]);
    },
  );

  test('one army in three forms gives the same units', async () => {
    const units = await unitsOf('newrecruit-gw-world-eaters');
    expect(await unitsOf('newrecruit-wtc-world-eaters')).toEqual(units);
    expect(await unitsOf('newrecruit-tournament-world-eaters')).toEqual(units);
  });

  test.each(['app-tau', 'app-world-eaters'])('each unit of %s has as many of each weapon as it lists', async (name) => {
    const { entries } = parseList(readFileSync(`${DATA}/40k-lists/${name}.txt`, 'utf8'));
    for (const [i, unit] of (await unitsOf(name)).entries()) {
      const listed = entries[i].lines.flatMap(({ text }) => {
        const [, count, item] = /^(\d+)x (.*)/.exec(text) ?? [];
        return item ? { item: item.toLowerCase(), count: Number(count) } : [];
      });
      // A model with something better does not use these, so it may not be counted.
      const compared = unit.weapons.filter(
        (weapon) =>
          !['Close combat weapon', 'Autopistol'].includes(weapon.name) &&
          listed.some(({ item }) => item === weapon.name.toLowerCase()),
      );
      expect(compared.length, unit.name).toBeGreaterThan(0);
      for (const { name, count } of compared) {
        const lines = listed.filter(({ item }) => item === name.toLowerCase());
        expect(count, `${unit.name}: ${name}`).toBe(total(lines, 'count'));
      }
    }
  });

  test.each(['40k-lists/app-dark-angels.txt', 'rosters/40k10-gwapp-black-templars.txt'])(
    '%s blames the missing catalogue',
    async (path) => {
      const { rosters, warnings } = await open(path);
      expect(rosters[0].units.length).toBeGreaterThan(3);
      expect(warnings[0]).toMatch(/Space Marines.* missing from the catalogues/);
    },
  );
});
