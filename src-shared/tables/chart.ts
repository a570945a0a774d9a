import { range } from '../base/lists';
import type { Metric } from '../model/metrics';
import { cellAt } from '../model/dimension';
import { sizesOf, type Cube } from './cube';
import type { NumberStyle } from './numbers';

/** One axis of a chart. */
export interface Scale {
  title: string;
  labels: string[];
  /** Its labels are names, which need no title in front of them. */
  named?: boolean;
  /** A few words under each row's label. */
  notes?: string[];
  /** The rows or columns in which every cell involves a rule that is not modelled. */
  marked?: boolean[];
}

interface ChartBase {
  title: string;
  caption: string;
  metric: Metric;
  x: Scale;
  style?: NumberStyle;
}

/** One grid of a heatmap, or one series of a plot. */
export interface Panel {
  title: string;
  /** Row by row. NaN is a cell with no figure. */
  values: ArrayLike<number>;
}

export interface Heatmap extends ChartBase {
  type: 'heatmap';
  y: Scale;
  panels: Panel[];
  /** Draws a line wherever the sign changes. */
  boundary?: boolean;
  /** An extra line about a cell, for its tooltip and for the table that goes with the chart. */
  detail?: (spot: Spot) => string;
  /** A few words under a cell's figure. `inRow` lists those of each row, so that room is made without visiting every cell. */
  notes?: { at(spot: Spot): string; inRow: string[][] };
  /** Cells that involve a rule that is not modelled, in a row and a column that are not marked. */
  marked?: (spot: Spot) => boolean;
}

export interface Plot extends ChartBase {
  type: 'lines' | 'bars';
  series: Panel[];
  /** Upright lines, each just before one position of `x`. */
  lines?: { at: number; label: string }[];
}

/** What a chart shows, with nothing of how it looks. draw/ lays it out. */
export type Chart = Heatmap | Plot;

/** One cell of a chart, by its indexes. */
export interface Spot {
  panel: number;
  x: number;
  y: number;
}

/** Which dimensions a chart shows, by path. Without `y` it is lines, one for each position of `panels`. */
export interface Layout {
  metric: string;
  x?: string;
  y?: string;
  panels?: string;
}

/** The position in a cube of a spot on its chart. Dimensions that are not shown are at their first position. */
export function positionAt({ dimensions }: Pick<Cube, 'dimensions'>, layout: Layout, spot: Spot): number[] {
  return dimensions.map(({ path }) =>
    path === layout.x ? spot.x : path === layout.y ? spot.y : path === layout.panels ? spot.panel : 0,
  );
}

export function chartOf(cube: Cube, layout: Layout): Chart {
  const column = Math.max(
    0,
    cube.metrics.findIndex(({ key }) => key === layout.metric),
  );
  const stored = cube.metrics[column];
  const metric = stored.difference ? { ...stored, label: `Difference in ${stored.label.toLowerCase()}` } : stored;
  const [x, y, split] = [layout.x, layout.y, layout.panels].map(
    (path): Scale => cube.dimensions.find((d) => d.path === path) ?? { title: '', labels: [''] },
  );
  const [perPanel, perX, perY] = [
    { panel: 1, x: 0, y: 0 },
    { panel: 0, x: 1, y: 0 },
    { panel: 0, x: 0, y: 1 },
  ].map((spot) => cellAt(sizesOf(cube), positionAt(cube, layout, spot)));
  const width = x.labels.length;
  const panels = split.labels.map((label, panel) => ({
    title: `${split.title} ${label}`.trim(),
    values: range(0, width * y.labels.length - 1).map(
      (i) =>
        cube.values[
          (panel * perPanel + (i % width) * perX + Math.floor(i / width) * perY) * cube.metrics.length + column
        ],
    ),
  }));
  const frame = { title: cube.title, caption: cube.caption, metric, x };
  if (layout.y) return { ...frame, type: 'heatmap', y, panels, boundary: Boolean(metric.signed) };
  return { ...frame, type: 'lines', series: panels.map((panel) => ({ ...panel, title: panel.title || metric.label })) };
}

/** The first two dimensions that vary, with a small third as panels. */
export function defaultLayout({ dimensions, metrics }: Pick<Cube, 'dimensions' | 'metrics'>): Layout {
  const [x, y, third] = dimensions.filter(({ labels }) => labels.length > 1);
  return {
    metric: metrics[0].key,
    x: (x ?? dimensions[0])?.path,
    y: y?.path,
    panels: third?.labels.length <= 6 ? third.path : undefined,
  };
}
