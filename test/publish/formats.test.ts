import { buffer } from 'node:stream/consumers';
import { parseXml } from '@rgrove/parse-xml';
import ExcelJS from 'exceljs';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { figure, tableOf } from '@shared/report/table';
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
  expect(data[1]).toEqual(["'=1+1", String(1 / 3), '2', String(1 / 3 - 2)]);
  expect(data[4]).toEqual(["'-1", '7', '', '']);
});

test('JSON gives names and numbers as they are', async () => {
  const { rows, caption } = JSON.parse(await text('json'));
  expect(rows.map((row) => row.Who)).toEqual(NAMES);
  expect([rows[0]['First way'], rows[3]['Second way'], caption]).toEqual([
    1 / 3,
    null,
    `Difference in How: First way less Second way. ${cube.caption}`,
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
