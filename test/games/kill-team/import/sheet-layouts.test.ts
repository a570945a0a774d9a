import { readFileSync } from 'node:fs';
import excel from 'exceljs';
import { expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { file, names } from '../../../analysis/rosters/invent';

const HEAD = 'Operative,Save,Wounds,Weapon,Type,ATK,HIT,DMG,WR';
const MELTA = 'Gunner,4+,8,Melta,ranged,4,3+,6/3,';
const FISTS = 'Gunner,4+,8,Fists,melee,3,4+,2/3,';
const open = (name) => readRosters([{ name, bytes: readFileSync(`test/fixtures/sheets/${name}`) }]);
const read = (...lines) => readRosters([file('Patrol.csv', lines.join('\n'))]);
const loadouts = ({ rosters }) =>
  rosters.map(({ operatives }) => operatives.map(({ name, weapons }) => `${name}: ${names(weapons)}`));

async function readBook(lines, change) {
  const book = new excel.Workbook();
  const sheet = book.addWorksheet('Ours');
  sheet.addRows(lines.map((line) => line.split(',')));
  change(sheet);
  return readRosters([{ name: 'Patrol.xlsx', bytes: new Uint8Array(await book.xlsx.writeBuffer()) }]);
}

test('an empty template is named, and the good sheet opens', async () => {
  const reading = await open('empty-template-sheet.xlsx');
  expect(loadouts(reading)).toEqual([['Gunner: Melta']]);
  expect(reading.warnings).toEqual([expect.stringMatching(/skipped the sheet ".+": it has a header but no operative/)]);
});

test('a file that is only a template is refused', async () => {
  await expect(read(HEAD)).rejects.toThrow('no operative under it');
  await expect(readBook([HEAD], () => {})).rejects.toThrow('no operative under it');
});

test('a section row merged across the table is skipped', async () =>
  expect(loadouts(await open('merged-section-row.xlsx'))).toEqual([['Kâhl: Autoch pistol', 'Gunner: Melta']]));

test('a header may take two rows, merged or not', async () => {
  const row = 'Gunner,4+,8,Gun,ranged,4,3+,3,4,Rending';
  const clean = await read(HEAD.replace('DMG', 'Normal,Crit'), row);
  expect(await read(HEAD.replace('DMG', 'DMG,'), ',,,,,,,Normal,Crit', row)).toEqual(clean);
  expect(await read('Operative,,,Weapon,,,,Damage', 'Name,Sv,W,Name,Type,A,Hit,Normal,Crit,WR', row)).toEqual(clean);
  expect(await open('merged-two-row-header.xlsx')).toMatchObject({
    rosters: [{ operatives: clean.rosters[0].operatives }],
    warnings: [],
  });
});

test('a merged cell holds for each row, and a number for two columns', async () => {
  const lines = [HEAD.replace('DMG', 'Normal,Crit'), 'Gunner,4+,8,Maul,melee,4,3+,3,,Brutal', ',,,Club,,,4+,2,5'];
  const { rosters } = await readBook(lines, (sheet) =>
    ['E2:E3', 'F2:F3', 'J2:J3', 'H2:I2'].forEach((range) => sheet.mergeCells(range)),
  );
  const shared = { type: 'melee', attacks: 4, rules: { brutal: true } };
  expect(rosters[0].operatives[0].weapons).toMatchObject([
    { ...shared, damage: [3, 3] },
    { ...shared, damage: [2, 5] },
  ]);
});

test('a merged column of a million rows takes no memory', async () => {
  const before = process.memoryUsage().heapUsed;
  expect(loadouts(await open('merged-column.xlsx'))).toEqual([['Op: Gun']]);
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(100e6);
});

test('dashes are no weapon', async () => {
  expect(loadouts(await open('dash-weapon.csv'))).toEqual([['Gunner: Melta', 'Drone: ']]);
  expect(loadouts(await read(HEAD, 'Drone,4+,7,None,n/a,—,–,,'))).toEqual([['Drone: ']]);
});

test('a dash does not continue the Wounds above', () =>
  expect(read(HEAD, MELTA, 'Drone,4+,-,,,,,,')).rejects.toThrow('cell C3: Wounds is "-"'));

test('blank Wounds continue, with a warning', async () => {
  const { rosters, warnings } = await open('blank-wounds.csv');
  expect(rosters[0].operatives[1]).toMatchObject({ name: 'Ogryn', save: 5, wounds: 9 });
  expect(warnings).toEqual(['blank-wounds.csv: cell C3: Wounds of Ogryn is blank; took 9 from cell C2']);
});

test('titled tables that share a name are two rosters', async () => {
  const reading = await open('two-tables-same-name.csv');
  expect(names(reading.rosters)).toEqual(['Team A', 'Team B']);
  expect(loadouts(reading)).toEqual([['Gunner: Melta'], ['Gunner: Plasma']]);
  expect(reading.warnings).toEqual([expect.stringContaining('each titled table is a roster')]);
});

test('sections of one team stay one roster', async () => {
  expect(loadouts(await read('Ranged', HEAD, MELTA, 'Melee', HEAD, FISTS))).toEqual([['Gunner: Melta,Fists']]);
  const reading = await read('Leaders', HEAD, MELTA.replace('Gunner', 'Chief'), 'Troops', HEAD, FISTS);
  expect(loadouts(reading)).toEqual([['Chief: Melta', 'Gunner: Fists']]);
  expect(reading.warnings).toContainEqual(expect.stringContaining('read as one roster'));
});

test('abbreviated rules are modelled', async () => {
  const { rosters, warnings } = await open('abbreviations.csv');
  const rules = rosters[0].operatives[0].weapons.map(({ rules }) => rules);
  expect([rules, warnings]).toEqual([[{ piercing: 1 }, { piercingCrits: 1 }, { saturate: true, torrent: 2 }], []]);
});
