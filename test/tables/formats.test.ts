import { buffer } from 'node:stream/consumers';
import { parseXml } from '@rgrove/parse-xml';
import ExcelJS from 'exceljs';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { figure, tableOf } from '@shared/tables/table';
import { FORMATS } from '@shared/tables/formats';
import { discordMessages } from '@shared/tables/writers/discord';
import { range } from '@shared/base/lists';
import { blockReport } from '@shared/publish/block';
import { writeReport } from '../../src-main/export/write-report';

const NAMES = ['=1+1', 'a|b *c* <script>x</script>', '[b]```@everyone\nnext', '-1'];
const cube = {
  title: 'Title <i>&</i>',
  caption: 'Caption [url=x]_y_',
  dimensions: [
    { path: 'who', title: 'Who', labels: NAMES },
    { path: 'how', title: 'How', labels: ['First way', 'Second way'] },
  ],
  metrics: [{ key: 'damage', label: 'Damage' }],
  values: Float64Array.from([1 / 3, 2, 3, 1, 5, 5, 7, NaN]),
};
const report = blockReport(cube, { show: 'table', columns: 'how', difference: true, bold: true });
const bytes = (format, of = report) => buffer(writeReport(of, format));
const text = async (format) => (await bytes(format)).toString();

test('Markdown keeps its table, and names stay text', async () => {
  const html = new MarkdownIt({ html: true }).render(await text('markdown'));
  expect(html.match(/<tr>/g)).toHaveLength(5);
  expect(html.match(/<td/g)).toHaveLength(16);
  expect(html).toContain('a|b *c* &lt;script&gt;x&lt;/script&gt;');
  expect(html).toContain('<strong>2.000</strong>');
});

test('Discord gets one code block, lined up, that pings nobody', async () => {
  const parts = (await text('discord')).split('```');
  expect(parts).toHaveLength(3);
  expect(parts[1]).not.toContain('@');
  expect(
    new Set(
      parts[1]
        .trim()
        .split('\n')
        .map((line) => line.length),
    ).size,
  ).toBe(1);
});

test('BBCode and HTML hold no markup but their own', async () => {
  expect(new Set((await text('bbcode')).match(/\[\w+/g))).toEqual(new Set(['[b', '[table', '[tr', '[th', '[td', '[i']));
  expect(await text('html')).not.toMatch(/<script|<i>/);
});

test('CSV disarms formulas and keeps numbers whole', async () => {
  const { data } = Papa.parse(await text('csv'), { skipEmptyLines: true });
  expect(data[1]).toEqual(["'=1+1", String(1 / 3), '2', String(1 / 3 - 2), 'Damage']);
  expect(data[4]).toEqual(["'-1", '7', '', '', 'Damage']);
});

test('JSON gives names and numbers as they are', async () => {
  const { rows, caption } = JSON.parse(await text('json'));
  expect(rows.map((row) => row.Who)).toEqual(NAMES);
  expect([rows[0]['First way'], rows[3]['Second way'], caption]).toEqual([
    1 / 3,
    null,
    `Difference in How: First way less Second way. Better means better for the attacker: higher damage. ${cube.caption}`,
  ]);
});

test('xlsx has real numbers, no formula, frozen headers and colour scales', async () => {
  const book = await new ExcelJS.Workbook().xlsx.load(await bytes('xlsx'));
  const [sheet, about] = book.worksheets;
  expect(sheet.getRow(2).values.slice(1)).toEqual(['=1+1', 1 / 3, 2, 1 / 3 - 2]);
  expect(sheet.getCell('A2').type).toBe(ExcelJS.ValueType.String);
  expect(sheet.views[0]).toMatchObject({ state: 'frozen', xSplit: 1, ySplit: 1 });
  expect(sheet.conditionalFormattings.map(({ ref }) => ref)).toEqual(['B2:C5', 'D2:D5']);
  expect(about.getColumn(1).values).toContain(report.caption);
});

test("xlsx stops at that format's row limit, and suggests CSV", async () => {
  await expect(bytes('xlsx', { ...report, tables: [{ ...report.tables[0], size: 1_048_576 }] })).rejects.toThrow(
    /Use CSV/,
  );
});

test('SVG is well formed, with title, axes, legend and caption as text', async () => {
  const svg = (await bytes('svg', blockReport(cube, { show: 'chart' }))).toString();
  expect(svg).not.toContain('<script');
  for (const words of [cube.title, 'Who', 'How', 'Damage', '0.333', cube.caption])
    expect(parseXml(svg).text).toContain(words);
});

test('xlsx formats an amount and a chance in one column each as it is printed', async () => {
  const tables = [
    tableOf(
      '',
      ['Figure', 'A'],
      [
        ['Damage', figure(2.5)],
        ['Kill', figure(0.25, { chance: true })],
      ],
    ),
  ];
  const book = await new ExcelJS.Workbook().xlsx.load(await bytes('xlsx', { title: '', caption: '', tables }));
  expect(['B2', 'B3'].map((cell) => book.worksheets[0].getCell(cell).numFmt)).toEqual(['0.000', '0.0%']);
});

test('a table of one metric names it in every row', async () => {
  expect(JSON.parse(await text('json')).rows.map((row) => row.Metric)).toEqual(Array(4).fill('Damage'));
});

test.each(FORMATS)('control characters stay harmless text in %s', async (format) => {
  const name = 'esc\x1b[31m\x07\x9b\x7f\r\u202e\uffff_x0041_';
  const dimensions = cube.dimensions.map((each) => ({ ...each, title: name, labels: each.labels.with(0, name) }));
  const look = { show: format === 'svg' ? 'chart' : 'table', columns: 'how' };
  const output = await bytes(format, blockReport({ ...cube, title: name, caption: name, dimensions }, look));
  const written =
    format === 'xlsx'
      ? (await new ExcelJS.Workbook().xlsx.load(output)).worksheets.flatMap((sheet) => sheet.getSheetValues()).join()
      : output.toString();
  expect(written).toContain('31m');
  expect(written.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e\uffff]/u);
  if (format === 'svg') expect(parseXml(written).text).toContain('_x0041_');
  if (format === 'json') expect(JSON.parse(written).title).toBe(name);
});

test.each([
  [300, 3],
  [4, 150],
])('Discord gets %i rows of %i columns as messages that fit, each with its header', (size, width) => {
  const columns = ['Who', ...range(1, width).map((i) => `Target ${i}`)];
  const rows = range(1, size).map((row) => [`Row ${row}`, ...range(1, width).map((i) => figure(row * 1000 + i))]);
  const long = { title: 'Long', caption: 'a_b '.repeat(900), tables: [tableOf('', columns, rows)] };
  const messages = [...discordMessages(long)];
  expect(messages.length).toBeGreaterThan(3);
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(2000);
  const blocks = messages.flatMap((message) => message.split('```').filter((_, i) => i % 2));
  for (const block of blocks) expect(block).toMatch(/^\nWho +Target.*\n-+ .*\nRow/);
  const figures = rows.flatMap((row) => row.slice(1).map((cell) => cell.text));
  expect(
    blocks
      .join()
      .match(/\d+\.000/g)
      .sort(),
  ).toEqual(figures.sort());
  expect(messages.join().match(/a\\_b/g)).toHaveLength(900);
});
