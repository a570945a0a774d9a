import { OVER_BUDGET } from '../model/over-budget';
import type { Metric } from '../model/metrics';
import { positionOf } from '../model/dimension';
import type { Chart, Scale } from './chart';
import { sizesOf, type Cube } from './cube';
import { decimalsOf, isPercent, showNumber, type NumberStyle } from './numbers';

/** A number in a table, with how it is shown. */
export interface Figure {
  text: string;
  /** At full precision, for formats that hold real numbers. */
  value: number;
  decimals: number;
  percent: boolean;
  signed: boolean;
  /** The better of the options compared. */
  strong?: boolean;
}

/** A string is a name or a word, and stays text in every format. */
export type Cell = string | Figure;

/** Rows are made on demand, so that ten million of them can stream. */
export interface Rows<T> {
  columns: string[];
  size: number;
  row(index: number): T[];
}

export interface Table extends Rows<Cell> {
  type: 'table';
  title: string;
  /** How many columns at the left name the row. */
  heads: number;
}

export function figure(value: number, metric: Pick<Metric, 'chance' | 'signed'> = {}, style: NumberStyle = {}): Figure {
  return {
    text: showNumber(value, metric, style),
    value,
    decimals: decimalsOf(metric, style),
    percent: isPercent(metric, style),
    signed: Boolean(metric.signed),
  };
}

export const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

export function tableOf(title: string, columns: string[], rows: Cell[][], heads = 1): Table {
  return { type: 'table', title, columns, heads, size: rows.length, row: (index) => rows[index] };
}

/** A table's rows for CSV and JSON, at full precision. `facts` adds columns with the same value in every row. */
export function plainRows(table: Table, facts: Record<string, string> = {}): Rows<unknown> {
  const plain = (cell: Cell): unknown =>
    typeof cell === 'string' ? cell : Number.isFinite(cell.value) ? cell.value : null;
  return {
    columns: [...table.columns, ...Object.keys(facts)],
    size: table.size,
    row: (index) => [...table.row(index).map(plain), ...Object.values(facts)],
  };
}

function cubeRows<T>(cube: Cube, columns: string[], names: T[][], show: (value: number, metric: Metric) => T): Rows<T> {
  const { metrics, values } = cube;
  const sizes = sizesOf(cube);
  return {
    columns,
    size: values.length / metrics.length,
    row: (cell) => [
      ...positionOf(sizes, cell).map((at, i) => names[i][at]),
      ...metrics.map((metric, m) => show(values[cell * metrics.length + m], metric)),
    ],
  };
}

/** A row for each cell, for people. */
export function longTable(cube: Cube, style?: NumberStyle): Table {
  const columns = [...cube.dimensions.map(({ title }) => title), ...cube.metrics.map(({ label }) => label)];
  return {
    type: 'table',
    title: '',
    heads: cube.dimensions.length,
    ...cubeRows<Cell>(
      cube,
      columns,
      cube.dimensions.map(({ labels }) => labels),
      (value, metric) => figure(value, metric, style),
    ),
  };
}

/** A row for each cell, for programs: paths for names, and full precision. */
export function dataRows(cube: Cube): Rows<unknown> {
  const columns = [...cube.dimensions.map(({ path }) => path), ...cube.metrics.map(({ key }) => key)];
  return cubeRows<unknown>(cube, columns, cube.raw ?? cube.dimensions.map(({ labels }) => labels), (value) =>
    Number.isFinite(value) ? value : null,
  );
}

/** Puts the title before short labels ("Save 3+"), which mean nothing alone. Names and phrases stay as they are. */
export function headingsOf({ title, labels }: Scale, named?: boolean): string[] {
  return named || labels.some((label) => label.length > 4) ? labels : labels.map((label) => `${title} ${label}`);
}

/** A chart's figures as tables: one for each panel of a heatmap, or one with a column for each series. */
export function twinTables(chart: Chart): Table[] {
  const { x, metric, style } = chart;
  if (chart.type !== 'heatmap') {
    const rows = x.labels.map((label, i) => [
      label,
      ...chart.series.map(({ values }) => figure(values[i], metric, style)),
    ]);
    return [tableOf('', [x.title, ...chart.series.map(({ title }) => title)], rows)];
  }
  return chart.panels.map(({ title, values }) => ({
    type: 'table',
    title: [metric.label, title].filter(Boolean).join(', '),
    heads: 1,
    columns: [chart.y.title, ...headingsOf(x, x.named)],
    size: chart.y.labels.length,
    row: (y) => [chart.y.labels[y], ...x.labels.map((_, i) => figure(values[y * x.labels.length + i], metric, style))],
  }));
}

/** Adds a last column that marks the rows which are over budget, if any are. */
export function marked<R extends Rows<unknown>>(rows: R, column: string, isMarked: (row: number) => boolean): R {
  let first = 0;
  while (first < rows.size && !isMarked(first)) first++;
  if (first === rows.size) return rows;
  return {
    ...rows,
    columns: [...rows.columns, column],
    row: (index) => [...rows.row(index), isMarked(index) ? OVER_BUDGET : ''],
  };
}
