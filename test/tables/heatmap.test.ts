import { expect, test } from 'vitest';
import { range } from '@shared/base/lists';
import { chartOf } from '@shared/tables/chart';
import { difference, subtractRun } from '@shared/tables/cube';
import { sheetOf } from '@shared/tables/draw/heatmap-layout';
import { legendOf } from '@shared/tables/draw/heatmap-legend';
import { HeatmapParts } from '@shared/tables/draw/heatmap-parts';
import { LIGHT } from '@shared/tables/draw/palette';
import { Ruler } from '@shared/tables/draw/shapes';
import { standaloneChart, svgOf } from '@shared/tables/draw/standalone-chart';

const ruler = new Ruler();
const metric = { key: 'damage', label: 'Damage' };
const names = (count) => range(1, count).map((i) => `Sunken Lantern Brotherhood ${i} + Warden of the Long Causeway`);
const heatmap = (labels, more = {}) => ({
  type: 'heatmap',
  title: 'Test',
  caption: '',
  metric,
  x: { title: 'Defenders', labels },
  y: { title: 'Attackers', labels },
  panels: [{ title: '', values: new Float64Array(labels.length ** 2).map((_, i) => i % 7) }],
  ...more,
});

test.each([3, 49, 526])('%i long names are whole, and each fits its row and its column', (count) => {
  const labels = names(count);
  const { rows, columns, gutter } = sheetOf(heatmap(labels), 560, ruler);
  const size = ({ edges }, i) => edges[i + 1] - edges[i];
  const widest = (lines) => Math.max(...lines.map((line) => ruler.width(line, 12)));
  for (const track of [rows, columns]) expect(track.labels.map((lines) => lines.join(' '))).toEqual(labels);
  expect(columns.labels.every((lines, i) => widest(lines) < size(columns, i))).toBe(true);
  expect(rows.labels.every((lines, i) => widest(lines) < gutter && lines.length * 14 < size(rows, i))).toBe(true);
});

test('only the cells in view are drawn, and all can be squeezed into the room', () => {
  const chart = heatmap(names(526));
  const parts = new HeatmapParts(chart, sheetOf(chart, 900, ruler), LIGHT, ruler);
  expect(parts.cells(0, { left: 9000, top: 9000, width: 900, height: 600 }).length).toBeLessThan(600);
  expect(sheetOf(chart, 900, ruler, true).width).toBe(900);
});

test('many numbers are thinned, and never scroll', () => {
  const { width, columns } = sheetOf(heatmap(range(1, 200).map(String)), 560, ruler);
  expect(width).toBe(560);
  expect(columns.stride * columns.edges[1]).toBeGreaterThan(ruler.width('200', 12));
});

test('an export grows to fit its names, with none slanted or cut', () => {
  const chart = heatmap(names(12));
  expect(standaloneChart(chart).width).toBeGreaterThan(900);
  expect(svgOf(chart)).not.toMatch(/…|rotate|matrix\(/);
});

test('a legend of long names stays inside a narrow room', () => {
  const [above, below] = names(2);
  const { shapes } = legendOf(heatmap(['1'], { metric: { ...metric, signed: { above, below } } }), 480, LIGHT, ruler);
  const texts = shapes.filter(({ text }) => text);
  expect(Math.max(...texts.map(({ left, text }) => left + ruler.width(text, 12)))).toBeLessThanOrEqual(480);
  for (const name of [above, below]) expect(texts.map(({ text }) => text).join(' ')).toContain(name);
});

test('a difference says in words which side is which, as a heatmap and as lines', () => {
  const dimensions = ['Hit', 'Save', 'Accurate'].map((title) => ({ path: title, title, labels: ['0', '1'] }));
  const cube = { title: 'Open', caption: '', dimensions, metrics: [metric], values: Float64Array.from(range(1, 8)) };
  const gap = difference(cube, 'Accurate', 1, 0);
  expect(svgOf(chartOf(gap, { metric: '', x: 'Hit', y: 'Save' }))).toMatch(
    />higher with Accurate 0<[^]*>higher with Accurate 1</,
  );
  expect(svgOf(chartOf(gap, { metric: '', x: 'Hit' }))).toContain('Above zero: higher with Accurate 1.');
  expect(subtractRun(cube, { ...cube, title: 'Cover' }).metrics[0].signed).toEqual({
    above: 'higher in “Open”',
    below: 'higher in “Cover”',
  });
});
