import excel from 'exceljs';
import { describe, expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { file, names } from '../../../analysis/rosters/invent';

const HEAD = 'Operative,Save,Wounds,Weapon,Type,ATK,HIT,DMG,WR';
const ROWS = ['Scout,5+,7,Long rifle,ranged,4,3+,3/4,Lethal 5+', 'Scout,5+,7,Knife,melee,3,4+,2/3,-'];
const CSV = [HEAD, ...ROWS].join('\n');
const SCOUT = {
  name: 'Scout',
  count: 1,
  save: 5,
  wounds: 7,
  weapons: [
    { name: 'Long rifle', type: 'ranged', attacks: 4, hit: 3, damage: [3, 4], rules: { lethal: 5 }, unmodelled: [] },
    { name: 'Knife', type: 'melee', attacks: 3, hit: 4, damage: [2, 3], rules: {}, unmodelled: [] },
  ],
};
const read = (text, name = 'Patrol.csv') => readRosters([file(name, text)]);

async function readBook(change) {
  const book = new excel.Workbook();
  const sheet = book.addWorksheet('Ours');
  sheet.addRows([HEAD, ...ROWS].map((row) => row.split(',')));
  change(sheet, book);
  return readRosters([{ name: 'Patrol.xlsx', bytes: new Uint8Array(await book.xlsx.writeBuffer()) }]);
}

describe('text', () => {
  test.each([
    ['plain', CSV],
    ['semicolons, a mark and CRLF', `\uFEFF${CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
    ['a title and blank rows', `My team; first draft\n\n${CSV.replaceAll('\n', '\n,,,\n')}`],
    ['blank cells that continue', CSV.replace('Scout,5+,7,Knife', ',,,Knife')],
    ['bare numbers', CSV.replace(/([34])\+/g, '$1').replaceAll(',7,', ',7.0,')],
    ['other spellings', CSV.replace(',7,', ',7.00E+00,').replace(',4,', ',４,').replace('melee', 'Melee.')],
    ['a repeated header', [HEAD, ROWS[0], HEAD, ROWS[1]].join('\n')],
    [
      'other names, order and damage in two columns',
      'RULES,weapon,crit,Damage,attacks,To Hit,Name,Sv,W\nLethal 5+,Long rifle,4,3,4,3,Scout,5,7\n,Knife,3,2,3,4',
    ],
  ])('%s', async (_name, text) => {
    expect(await read(text)).toEqual({
      rosters: [{ name: 'Patrol', game: 'kill-team', operatives: [SCOUT] }],
      warnings: [],
    });
  });

  test('pasted cells, with a bare inch mark', async () => {
    const { rosters } = await read(
      CSV.replaceAll(',', '\t').replace('Lethal 5+', 'Range 8", Brutal'),
      'Pasted cells.tsv',
    );
    expect(rosters[0].name).toBe('Pasted cells');
    expect(rosters[0].operatives[0].weapons[0].rules).toEqual({ range: 8, brutal: true });
  });

  test('a row of totals is no operative', async () => {
    const { rosters, warnings } = await read(`${CSV}\nTotal,,14,,,7`);
    expect([rosters[0].operatives, warnings]).toEqual([
      [SCOUT],
      [expect.stringContaining('row 4: it is a row of totals')],
    ]);
  });

  test('names what it leaves unread', async () => {
    const { warnings } = await read(`${CSV.replace('Lethal 5+', 'Lethal 5+, Rending')}\nPrinted on Monday`);
    expect(warnings).toEqual([expect.stringContaining('cell J2: "Rending"'), expect.stringContaining('skipped row 4')]);
  });

  test.each(['03-Apr', 'Mar-04', '4/3/2026', '2026-03-04', '04. Mrz', '03/04', '46085'])('%s is a date', (date) =>
    expect(read(CSV.replace('3/4', date))).rejects.toThrow(`cell H2: DMG is "${date}", a date`),
  );

  test.each([
    ['ranged,4', 'ranged,13', /cell F2: ATK is 13; allowed/],
    ['ranged,4', 'ranged,D6', /cell F2: ATK is "D6"/],
    ['ranged', 'thrown', /cell E2: Type is "thrown"/],
    ['3/4', '3', /cell H2: DMG is "3", not two numbers/],
    ['7,Knife', '8,Knife', /cell C3: Wounds of Scout is 8, but 7 in cell C2/],
    [/,5\+,/g, ',,', /cell B2: Save is missing/],
    ['Scout', '', /cell A2: Operative is missing/],
    ['HIT', 'Aim', /row 1 has no HIT column/],
    ['Type', 'Attacks', /cells E1 and F1 both/],
    ['Lethal 5+', '"Lethal 5+', /row 2: a quoted cell/],
    [HEAD, '', /no header row/],
  ])('%s as %s is refused', (from, to, cause) => expect(read(CSV.replace(from, to))).rejects.toThrow(cause));
});

describe('xlsx', { timeout: 30_000 }, () => {
  test('reads merged cells, formulas, rich text and links', async () => {
    const { rosters } = await readBook((sheet) => {
      sheet.mergeCells('A2:A3');
      sheet.getCell('F2').value = { formula: '2+2', result: 4 };
      sheet.getCell('D2').value = { richText: [{ text: 'Long ' }, { text: 'rifle', font: { bold: true } }] };
      sheet.getCell('D3').value = { text: 'Knife', hyperlink: 'notes.txt' };
      sheet.getCell('C2').note = 'Check this';
    });
    expect(rosters).toEqual([{ name: 'Patrol', game: 'kill-team', operatives: [SCOUT] }]);
  });

  test('a formula may give 0', async () => {
    const { rosters } = await readBook((sheet) => {
      sheet.getCell('J1').value = 'Crit';
      sheet.getCell('H2').value = { formula: '1-1', result: 0 };
      sheet.getCell('J2').value = 2;
    });
    expect(rosters[0].operatives[0].weapons[0].damage).toEqual([0, 2]);
  });

  test('each sheet is a roster', async () => {
    const { rosters } = await readBook((_sheet, book) =>
      book.addWorksheet('Theirs').addRows([HEAD.split(','), ROWS[0].split(',')]),
    );
    expect(names(rosters)).toEqual(['Ours', 'Theirs']);
  });

  test('names a cell that became a date', () =>
    expect(readBook((sheet) => (sheet.getCell('H2').value = new Date('2026-03-04')))).rejects.toThrow(
      'sheet "Ours": cell H2: DMG is "2026-03-04", a date',
    ));

  test('refuses what is no workbook', () => expect(read(CSV, 'a.xlsx')).rejects.toThrow(/cut off or damaged/));
});
