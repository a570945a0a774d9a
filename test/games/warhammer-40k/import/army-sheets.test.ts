import { existsSync, readFileSync } from 'node:fs';
import excel from 'exceljs';
import { expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { writeCsv } from '@shared/analysis/rosters/write';
import { describeGroup, describeGun } from '@shared/games/warhammer-40k/describe';
import { file } from '../../../analysis/rosters/invent';

const DATA = '../shared/data/rosters';
const open = (...lines) => readRosters([file('Moths.csv', lines.join('\n'))]);
const HEADER = 'Unit Name,T,SV,W,Weapon Name,A,BS,WS,S,AP,D';
const held = ({ weapons }) => weapons.filter(({ stowed }) => !stowed).map(describeGun);
const stats = { count: 2, attacks: 'D6+1', skill: 3, strength: '2D6', ap: -2, damage: 2, rules: {} };
const edits = [{ kind: 'roll', roll: 'hit', by: 1 }];

const ARMY = {
  name: '=Moths',
  game: 'warhammer-40k',
  edition: 10,
  units: [
    {
      name: 'Moths, "old"',
      points: 90,
      keywords: ['Infantry', 'Fly'],
      groups: [
        { name: 'Moth', models: 4, toughness: 4, save: 7, wounds: 1, rules: { feelNoPainMortal: 4, stealth: true } },
        { name: 'Sire', models: 1, toughness: 5, save: 2, invulnerable: 4, wounds: 3, character: true },
      ],
      weapons: [
        { ...stats, name: 'Tube - wide', type: 'ranged', modeOf: 'Tube', targets: { any: ['MONSTER'] } },
        { ...stats, name: 'Tube - narrow', type: 'ranged', modeOf: 'Tube', unmodelled: ['Moonlit'] },
        { ...stats, name: 'Pistol', type: 'ranged', skill: undefined, rules: { pistol: true, torrent: true } },
        {
          ...stats,
          name: 'Pick',
          type: 'melee',
          against: [{ target: { none: ['FLY'] }, rules: { lethalHits: true } }],
        },
      ],
      abilities: ['Dust, and more dust'],
      modifiers: [{ name: 'Keen', side: 'attack', switch: 'at night', edits }],
    },
    {
      name: 'Chief',
      points: 50,
      keywords: [],
      groups: [{ name: 'Chief', models: 1, toughness: 4, save: 3, wounds: 5 }],
      weapons: [],
      abilities: [],
      leads: 'Moths, "old"',
    },
  ],
  modifiers: [1, 2, 3, 4, 5, 6].map((n) => ({ name: `Creed ${n}`, side: 'attack', covers: 'army', edits })),
};

test("an army's CSV imports again whole", async () => {
  const armies = [ARMY, { ...ARMY, name: 'Others', edition: 11 }];
  expect((await open(writeCsv(armies), 'Total,,280')).rosters).toEqual(armies);
});

test.skipIf(!existsSync(DATA)).each(['40k10-necrons.rosz', '40k10-votann.rosz', '40k11-newrecruit-chaos-lords.json'])(
  'the CSV of %s is the same after a second import',
  async (name) => {
    const csv = writeCsv((await readRosters([{ name, bytes: readFileSync(`${DATA}/${name}`) }])).rosters);
    expect(writeCsv((await open(csv)).rosters)).toBe(csv);
  },
);

test('the CSV of release 1.0 opens, and what it lacks is named', async () => {
  const { rosters, warnings } = await open(
    'Army,Unit,Points,Models,Weapon,Type,Count,A,Skill,S,AP,D,Rules,Not modelled',
    'Old,Moths,90,"2 × T4 3+ 5++ W2, Stealth",Tube - wide,ranged,2,D6,3+,4,0,1,Blast,',
    'Old,,,,Tube - narrow,ranged,2,1,3+,9,-2,D6,,',
    'Old,,,,Pistol,ranged,1,1,3+,4,0,1,Pistol,',
  );
  const [{ groups, weapons }] = rosters[0].units;
  expect(groups.map(describeGroup)).toEqual(['2 × T4 3+ 5++ W2, Stealth']);
  expect(weapons.map(({ modeOf, stowed }) => modeOf ?? stowed)).toEqual(['Tube', 'Tube', undefined]);
  expect(warnings.join()).toMatch(/guessed that Tube - wide, Tube - narrow cannot all.*no unit has keywords/);
});

test('a sheet typed from a datasheet is one 40k unit, as text or as a workbook', async () => {
  const lines = [HEADER, 'Lone guard,4,3,2,Sling,2,3+,,4,0,1', 'Lone guard,4,3,2,Stick,3,,4+,5,-1,d3'];
  const book = new excel.Workbook();
  book.addWorksheet('Army').addRows(lines.map((line) => line.split(',')));
  const workbook = { name: 'Moths.xlsx', bytes: new Uint8Array(await book.xlsx.writeBuffer()) };
  for (const { rosters } of [await open(...lines), await readRosters([workbook])]) {
    const [{ game, units }] = rosters;
    expect([game, units.length, units[0].groups.map(describeGroup)]).toEqual(['warhammer-40k', 1, ['T4 3+ W2']]);
    expect(units[0].weapons.map((each) => [each.type, describeGun(each)])).toEqual([
      ['ranged', 'A2 3+ S4 AP0 Dmg 1'],
      ['melee', 'A3 4+ S5 AP-1 Dmg D3'],
    ]);
  }
});

test('a typed squad chooses its weapons as in a roster, and each guess is named', async () => {
  const { rosters, warnings } = await open(
    'Unit,Models,T,Sv,W,Weapon,Range,A,BS/WS,S,AP,D,Keywords',
    'Moths,5,4,3+/5++,2,Rifle,24",2,3+,4,-,1,Heavy',
    ',,,,,Pistol,12",1,3+,4,0,1,Pistol',
    'Moths,1,4,-,2,Stick,Melee,1,3+,4,0,1,',
  );
  expect(rosters[0].units.map((unit) => [unit.name, ...unit.groups.map(describeGroup), ...held(unit)])).toEqual([
    ['Moths', '5 × T4 3+ 5++ W2', '5 × A2 3+ S4 AP0 Dmg 1, Heavy'],
    ['Moths (2)', 'T4 no save W2', 'A1 3+ S4 AP0 Dmg 1'],
  ]);
  expect(warnings.join()).toMatch(/another unit called Moths.*guessed one for each of its 5 models.*Pistol/);
});

test.each([
  ['Guard,tough,3,2,Sling,2,3+,,4,0,1', 'cell B2: T is "tough"'],
  ['Guard,4,3,2,Sling,2,3+,,4,0,03-Apr', 'cell K2: D is "03-Apr"'],
  ['Guard,4,3,2,Sling,2,,,4,0,1', 'cell G2: BS is missing'],
  ['Guard,,,,Sling,2,3+,,4,0,1', 'Guard has no T, Sv and W'],
])('a bad value is refused by its cell: %s', (row, message) => expect(open(HEADER, row)).rejects.toThrow(message));
