import { z } from 'zod';
import { InputError } from '../base/errors';
import { range } from '../base/lists';
import { select, type Cube } from '../tables/cube';
import { betterFor, playerWanting, type Metric, type Player } from '../model/metrics';
import type { Dimension } from '../model/dimension';

const path = z.string().max(200);
const positions = z.array(z.int().min(0));

const key = z.union([z.string(), z.number()]);

/** A look's `keep`, `at`, `without` and `words` by value or name, which is how a block stores them. */
const pickedSchema = z.strictObject({
  keep: z.record(path, z.array(key)).optional(),
  at: z.record(path, key).optional(),
  /** The rows that are shown. */
  rows: z.array(z.array(key)).optional(),
  words: z.record(z.string(), z.string().max(60)).optional(),
});
export type Picked = z.output<typeof pickedSchema>;

/** How a source is shown. All but `show` may be left out. */
export const displaySchema = z.strictObject({
  show: z.enum(['table', 'chart', 'figure', 'text']),
  title: z.string().max(200).optional(),
  picked: pickedSchema.optional(),
  /** The positions kept on each dimension, by path. */
  keep: z.record(path, positions.min(1)).optional(),
  /** Where a chart or a figure stands on a dimension that it does not show. Left out, at the first position kept. */
  at: z.record(path, z.int().min(0)).optional(),
  /** By key. A chart or a figure takes the first. */
  metrics: z.array(z.string().max(200)).min(1).optional(),
  decimals: z.int().min(0).max(9).optional(),
  percent: z.boolean().optional(),

  /** The dimension whose values are a table's columns, and whose first two are compared. */
  columns: path.optional(),
  /** The order of the other dimensions, and the rows left out, by number. */
  rows: z.array(path).optional(),
  without: positions.optional(),
  /** A table adds a difference column. A chart or a figure shows the difference instead of the values. */
  difference: z.boolean().optional(),
  /** The second is taken from the first, whichever way is better. */
  firstLessSecond: z.boolean().optional(),
  /** The difference is a share of the figure that it is taken from. */
  share: z.boolean().optional(),
  verdict: z.boolean().optional(),
  bold: z.boolean().optional(),
  better: z.enum(['higher', 'lower']).optional(),
  /** Values this close are a tie. Left out, those that print alike are. */
  tie: z.number().min(0).optional(),
  /** The verdict for each position of `columns`, when it is not its label. */
  words: z.array(z.string().max(60)).optional(),

  x: path.optional(),
  y: path.optional(),
  panels: path.optional(),
});

export type DisplayOptions = z.output<typeof displaySchema>;

export function keptOn({ path, labels }: Dimension, look: DisplayOptions, isShown: boolean): number[] {
  const kept = look.keep?.[path] ?? range(0, labels.length - 1);
  return isShown ? kept : [look.at?.[path] ?? kept[0]];
}

export function checkPositions({ title, labels }: Dimension, kept: number[]): void {
  if (kept.some((at) => at >= labels.length))
    throw new InputError(`${title} has ${labels.length} values, and a later one is asked for`);
}

/** The verdict for one of the columns shown. It goes with the option, wherever that has been moved to. */
export const wordFor = ({ words, keep, columns }: DisplayOptions, column: number): string | undefined =>
  words?.[keep?.[columns!]?.[column] ?? column];

/** Whose side the verdicts take. `better` is said of the first metric shown. */
export const playerOf = ({ better }: DisplayOptions, first: Metric): Player =>
  better ? playerWanting(better, first) : 'attacker';

/** Which of the first two columns is taken from which: by default, so that a difference above zero favours the first. */
export const subtraction = (look: DisplayOptions, first: Metric): [from: number, less: number] =>
  !look.firstLessSecond && betterFor(playerOf(look, first), first) === 'lower' ? [1, 0] : [0, 1];

function withMetrics(cube: Cube, keys: string[]): Cube {
  const columns = keys.map((key) => cube.metrics.findIndex((metric) => metric.key === key));
  if (columns.includes(-1))
    throw new InputError(
      `"${keys[columns.indexOf(-1)]}" is not a metric here; allowed: ${cube.metrics.map(({ key }) => key).join(', ')}`,
    );
  const width = cube.metrics.length;
  const values = Float64Array.from(
    { length: (cube.values.length / width) * keys.length },
    (_, i) => cube.values[Math.floor(i / keys.length) * width + columns[i % keys.length]],
  );
  return { ...cube, metrics: columns.map((column) => cube.metrics[column]), values };
}

/**
 * Just the cells and metrics that a look shows. `isShown` says which dimensions may keep more than one position.
 * Those that are left with one are fixed inputs, and join the caption.
 */
export function cropped(cube: Cube, look: DisplayOptions, isShown: (path: string) => boolean): Cube {
  const keep = cube.dimensions.map((dimension) => {
    const kept = keptOn(dimension, look, isShown(dimension.path));
    checkPositions(dimension, kept);
    return kept;
  });
  const fixed = cube.dimensions.flatMap(({ title, labels }, i) =>
    keep[i].length === 1 && labels.length > 1 ? `${title}: ${labels[keep[i][0]]}. ` : [],
  );
  const keys = look.metrics ?? cube.metrics.map(({ key }) => key);
  return {
    ...withMetrics(select(cube, keep), look.show === 'table' ? keys : keys.slice(0, 1)),
    title: look.title ?? cube.title,
    caption: fixed.join('') + cube.caption,
  };
}
