import { InputError } from '../base/errors';
import { range } from '../base/lists';
import type { Metric } from '../model/metrics';
import type { Dimension } from '../model/dimension';

/**
 * Figures over any number of dimensions. Every table and chart is a view of one. Functions here return a new cube and
 * leave their arguments unchanged.
 *
 * Metric m of a cell is `values[cell * metrics.length + m]`. For Save (3+, 4+) by Cover (no, yes), with two metrics:
 *
 *   cell    0: 3+, no      1: 3+, yes     2: 4+, no      3: 4+, yes
 *   values  damage, kill   damage, kill   damage, kill   damage, kill
 */
export interface Cube {
  title: string;
  caption: string;
  dimensions: Dimension[];
  metrics: Metric[];
  /** NaN stands for no figure. */
  values: Float64Array;
  /** Each dimension's values as they are written in JSON, such as 3 for the label "3+". */
  raw?: unknown[][];
  /** The rows or columns that the user picked, but that the present inputs no longer give. */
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

/** Part of a cube. `keep` lists, for each dimension, the positions to keep. */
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

/** `a` minus `b`, cell by cell. `signed` has the words for a difference above and below zero. */
export function subtract(a: Cube, b: Cube, signed: Metric['signed']): Cube {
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

/** One position of a dimension, as a legend names it: "Save 3+", but "Ceaseless" alone. */
export const optionName = ({ title, labels, named }: Dimension, at: number): string =>
  named || /^\p{Lu}\p{Ll}/u.test(labels[at]) ? labels[at] : `${title} ${labels[at]}`;

const differenceLabel = ({ labels }: Dimension, from: number, less: number): string =>
  `${labels[from]} less ${labels[less]}`;

/** The sentence of a caption that says what was subtracted from what. */
export function differenceLine(dimension: Dimension, from: number, less: number, asShare = false): string {
  return `Difference${asShare ? ', as a share of the former,' : ''} in ${dimension.title}: ${differenceLabel(dimension, from, less)}.`;
}

/** Position `from` minus position `less` of one dimension. The dimension stays, with one label that says so. */
export function difference(cube: Cube, path: string, from: number, less: number, signed?: Metric['signed']): Cube {
  const index = cube.dimensions.findIndex((dimension) => dimension.path === path);
  const dimension = cube.dimensions[index];
  const label = differenceLabel(dimension, from, less);
  const [above, below] = [from, less].map((at) => `higher with ${optionName(dimension, at)}`);
  const gap = subtract(sliceAt(cube, index, from), sliceAt(cube, index, less), signed ?? { above, below });
  return {
    ...gap,
    caption: `${differenceLine(dimension, from, less)} ${cube.caption}`,
    dimensions: gap.dimensions.with(index, { path, title: dimension.title, labels: [label] }),
    raw: gap.raw?.with(index, [label]),
  };
}

/** Below this, a figure is zero but for rounding. */
const NEARLY_ZERO = 1e-14;

/** `part` as a fraction of the size of `whole`, so it keeps its own sign. NaN when `whole` is zero. */
export const shareOf = (part: number, whole: number): number =>
  Math.abs(whole) < NEARLY_ZERO ? NaN : part / Math.abs(whole);

/** Like `difference`, but as a fraction of the figure at `from`. */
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

/** One run minus another with the same axes. */
export function subtractRun(cube: Cube, less: Cube): Cube {
  const other = less.title === cube.title ? 'the other run' : `“${less.title}”`;
  return {
    ...subtract(cube, less, { above: `higher in “${cube.title}”`, below: `higher in ${other}` }),
    title: `${cube.title} less ${less.title}`,
    caption: `${cube.caption} Less “${less.title}”: ${less.caption}`,
  };
}
