import { existsSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { listingJson } from '@shared/analysis/rosters/listing';
import { readRosters } from '@shared/analysis/rosters/read';
import { writeRoster } from '@shared/analysis/rosters/write';
import { readSources } from '../../../src-main/files/read';
import { file, names } from './invent';

const XML = readFileSync('test/fixtures/night-watch.ros', 'utf8');
const DATA = '../shared/data';
const read = (name, text) => readRosters([file(name, text)]);
const open = async (path) => readRosters(await readSources([path]));
const reading = await read('list.ros', XML);
const [watch] = reading.rosters;

describe('New Recruit and BattleScribe', () => {
  test('counts identical operatives, and numbers those with another loadout', () => {
    expect(watch.operatives.map(({ name, count }) => [name, count])).toEqual([
      ['Warden', 1],
      ['Watchman', 3],
      ['Watchman (2)', 1],
    ]);
  });

  test('finds nested weapons, abilities and equipment', () => {
    expect(watch.operatives[0]).toMatchObject({ save: 4, wounds: 9, apl: 2, abilities: ['Whistle'] });
    expect(watch.operatives[0].weapons).toEqual([
      {
        name: 'Flare pistol',
        type: 'ranged',
        attacks: 4,
        hit: 3,
        damage: [3, 5],
        rules: { range: 8, piercing: 1 },
        unmodelled: ['Dazzle'],
      },
    ]);
    expect(names(watch.equipment)).toEqual(['Oil flask']);
    expect(reading.warnings).toEqual(['list.ros: "Dazzle" is not modelled (Flare pistol)']);
  });

  test('reads the same from JSON and from a zip', async () => {
    const zipped = { name: 'list.rosz', bytes: zipSync({ 'any name.ros': file('', XML).bytes }) };
    expect((await readRosters([zipped])).rosters).toEqual([watch]);
    expect((await open('test/fixtures/night-watch.json')).rosters).toEqual([watch]);
  });

  test.each([
    ['a.ros', XML.replace('c521-ad27-44df-f959', '3b7e-7dab-f79f-2e74'), /made for Kill Team 2021/],
    ['a.ros', XML.replace(/<profiles>.*?<\/profiles>/gs, ''), /no stats; export the list from New Recruit/],
    ['a.ros', XML.slice(0, 900), /not valid XML/],
    ['a.txt', 'Night Watch\n\n• 1x Warden', /official app's, holds no stats; export/],
    ['a.json', 'null', /not a roster/],
    ['a.json', '{"roster":{"gameSystemId":"c521-ad27-44df-f959","forces":[null,3]}}', /roster is empty/],
    ['a.json', '{"format":"critmap-roster","version":2,"teams":[]}', /version 2 roster file, from a newer Critmap/],
  ])('refuses with the cause: case %#', (name, text, cause) => expect(read(name, text)).rejects.toThrow(cause));
});

describe('exports import again', () => {
  test('JSON loses nothing', async () => {
    const edited = structuredClone(watch);
    edited.operatives[1].weapons[0].stowed = true;
    edited.operatives[1].rules = { cover: 1 };
    expect((await read('a.json', writeRoster(edited, 'json'))).rosters).toEqual([edited]);
  });

  test.each(['=1+1', "'=1+1", '-Ghost-', '@home', "'Ard Boy", 'Say "no", twice'])(
    'CSV keeps the name %s as text',
    async (name) => {
      const roster = {
        ...watch,
        name,
        cards: undefined,
        operatives: [
          { ...watch.operatives[1], name },
          { name: 'Porter', count: 2, save: 6, wounds: 5, weapons: [] },
        ],
      };
      const csv = writeRoster(roster, 'csv');
      expect(csv).not.toMatch(/(^|,)"?[=+\-@]/m);
      expect((await read('a.csv', csv)).rosters).toEqual([roster]);
    },
  );

  test('so does the listing', async () => {
    const again = await read('a.json', listingJson(reading));
    expect(JSON.parse(listingJson(again)).rosters).toEqual(JSON.parse(listingJson(reading)).rosters);
  });
});

describe.skipIf(!existsSync(DATA))('real files', () => {
  test('the Raveners are six', async () => {
    const { rosters } = await open(`${DATA}/rosters/kt24-newrecruit-raveners.ros`);
    expect(rosters[0].operatives.map(({ weapons }) => weapons.length)).toEqual([2, 3, 2, 4, 2, 2]);
  });

  test.each([
    ['kt21-orks.rosz', /Kill Team 2021/],
    ['40k10-gwapp-black-templars.txt', /no 40k catalogues.*--data/],
    ['40k11-newrecruit-custodes-no-profiles.rosz', /no 40k catalogues.*--data/],
  ])('%s is refused', (name, cause) => expect(open(`${DATA}/rosters/${name}`)).rejects.toThrow(cause));

  test('every team survives both exports', { timeout: 60_000 }, async () => {
    for (const team of (await open(`${DATA}/kill-team-catalogues`)).rosters) {
      expect((await read('a.json', writeRoster(team, 'json'))).rosters).toEqual([team]);
      const operatives = team.operatives.map((each) => ({
        ...each,
        abilities: undefined,
        keywords: undefined,
        switches: undefined,
      }));
      expect((await read('a.csv', writeRoster(team, 'csv'))).rosters).toEqual([
        { ...team, operatives, catalogue: undefined, packId: undefined, cards: undefined },
      ]);
    }
  });
});
