import { InputError } from '../base/errors';
import { range } from '../base/lists';
import type { Metric } from '../model/metrics';
import type { Dimension } from '../model/dimension';

/** Figures over any number of dimensions. Every table and chart is a view of one. */
export interface Cube {
  title: string;
  caption: string;
  dimensions: Dimension[];
  metrics: Metric[];
  /** Cell by cell, the last dimension fastest, with each cell's metrics together. */
  values: Float64Array;
  /** Each dimension's values as a program would give them, when they are not its labels. */
  raw?: unknown[][];
  /** What its source picked and no longer has, in words. */
  gone?: string[];
}

export const sizesOf = ({ dimensions }: Pick<Cube, 'dimensions'>): number[] =>
  dimensions.map(({ labels }) => labels.length);
export const everyPosition = (cube: Pick<Cube, 'dimensions'>): number[][] =>
  sizesOf(cube).map((size) => range(0, size - 1));

/** The numbers of the cells at the kept positions, in order. */
export function cellsKept(sizes: number[], keep: number[][]): number[] {
  return keep.reduce<number[]>(
    (cells, kept, i) => cells.flatMap((cell) => kept.map((at) => cell * sizes[i] + at)),
    [0],
  );
}

export function select(cube: Cube, keep: number[][]): Cube {
  const width = cube.metrics.length;
  const cells = cellsKept(sizesOf(cube), keep);
  const values = new Float64Array(cells.length * width);
  cells.forEach((cell, i) => values.set(cube.values.subarray(cell * width, (cell + 1) * width), i * width));
  return {
    ...cube,
    dimensions: cube.dimensions.map((dimension, i) => ({
      ...dimension,
      labels: keep[i].map((at) => dimension.labels[at]),
    })),
    raw: cube.raw?.map((all, i) => keep[i].map((at) => all[at])),
    values,
  };
}

/** `a` less `b`, cell by cell. The words say what a difference above and below zero means. */
export function subtract(a: Cube, b: Cube, signed: Metric['signed'] = { above: 'higher', below: 'lower' }): Cube {
  if (String(sizesOf(a)) !== String(sizesOf(b))) throw new InputError('The two runs must have the same axes.');
  const columns = a.metrics.map(({ key }) => b.metrics.findIndex((metric) => metric.key === key));
  const values = a.values.map(
    (value, i) =>
      value -
      (b.values[
        columns[i % columns.length] < 0
          ? -1
          : Math.floor(i / columns.length) * b.metrics.length + columns[i % columns.length]
      ] ?? NaN),
  );
  return { ...a, values, metrics: a.metrics.map((metric) => ({ ...metric, signed, difference: true })) };
}

function sliceAt(cube: Cube, index: number, position: number): Cube {
  return select(cube, everyPosition(cube).with(index, [position]));
}

const lessLabel = ({ labels }: Dimension, from: number, less: number): string => `${labels[from]} less ${labels[less]}`;

/** How a caption says which is taken from which. */
export function differenceLine(dimension: Dimension, from: number, less: number, asShare = false): string {
  return `Difference${asShare ? ', as a share of the former,' : ''} in ${dimension.title}: ${lessLabel(dimension, from, less)}.`;
}

/** One position of a dimension less another. The dimension stays, with a single label that says so. */
export function difference(cube: Cube, path: string, from: number, less: number, signed?: Metric['signed']): Cube {
  const index = cube.dimensions.findIndex((dimension) => dimension.path === path);
  const dimension = cube.dimensions[index];
  const label = lessLabel(dimension, from, less);
  const gap = subtract(sliceAt(cube, index, from), sliceAt(cube, index, less), signed);
  return {
    ...gap,
    caption: `${differenceLine(dimension, from, less)} ${cube.caption}`,
    dimensions: gap.dimensions.with(index, { path, title: dimension.title, labels: [label] }),
    raw: gap.raw?.with(index, [label]),
  };
}

/** Below this, a figure is zero but for rounding. */
const NOTHING = 1e-14;

/** There is no share of nothing. A share has the sign of its part, even when the whole is below zero. */
export const shareOf = (part: number, whole: number): number =>
  Math.abs(whole) < NOTHING ? NaN : part / Math.abs(whole);

/** The same as a share of the figure that it is taken from. */
export function shareLost(cube: Cube, path: string, from: number, less: number, signed?: Metric['signed']): Cube {
  const index = cube.dimensions.findIndex((dimension) => dimension.path === path);
  const gap = difference(cube, path, from, less, signed);
  const wholes = sliceAt(cube, index, from).values;
  return {
    ...gap,
    caption: `${differenceLine(cube.dimensions[index], from, less, true)} ${cube.caption}`,
    values: gap.values.map((value, i) => shareOf(value, wholes[i])),
    metrics: gap.metrics.map((metric) => ({ ...metric, chance: true })),
  };
}

/** One run less another with the same axes. */
export function subtractRun(cube: Cube, less: Cube): Cube {
  return {
    ...subtract(cube, less),
    title: `${cube.title} less ${less.title}`,
    caption: `${cube.caption} Less “${less.title}”: ${less.caption}`,
  };
}
