import { z } from 'zod';
import { InputError } from '../errors';
import { everyPosition, select, type Cube } from '../report/cube';

const path = z.string().max(200);
const positions = z.array(z.int().min(0));

/** How a source is shown. All but `show` may be left out. */
export const lookSchema = z.strictObject({
  show: z.enum(['table', 'chart', 'figure', 'text']),
  title: z.string().max(200).optional(),
  /** The positions kept on each dimension, by path. A figure takes the first. */
  keep: z.record(path, positions.min(1)).optional(),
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
  verdict: z.boolean().optional(),
  bold: z.boolean().optional(),
  better: z.enum(['higher', 'lower']).optional(),
  /** Values this close are a tie. Left out, those that print alike are. */
  tie: z.number().min(0).optional(),
  /** The verdict for each of the two compared, when it is not its label. */
  words: z.tuple([z.string().max(60), z.string().max(60)]).optional(),

  x: path.optional(),
  y: path.optional(),
  panels: path.optional(),
});

export type Look = z.output<typeof lookSchema>;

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
export function cropped(cube: Cube, look: Look, isShown: (path: string) => boolean): Cube {
  const keep = everyPosition(cube).map((all, i) => {
    const { path, title } = cube.dimensions[i];
    const kept = look.keep?.[path] ?? all;
    if (kept.some((at) => at >= all.length))
      throw new InputError(`${title} has ${all.length} values, and a later one is asked for`);
    return isShown(path) ? kept : kept.slice(0, 1);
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
