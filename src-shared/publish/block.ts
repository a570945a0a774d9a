import { z } from 'zod';
import { chartOf, defaultLayout, type Chart, type Layout } from '../report/chart';
import { difference, type Cube } from '../report/cube';
import type { Report } from '../report/report';
import { figure, twinTables, type Figure } from '../report/table';
import { cropped, lookSchema, type Look } from './look';
import { pivot } from './pivot';
import { sourceSchema } from './source';

/** A live table, chart or figure: what to work out, and how to show it. */
export const blockSchema = z.strictObject({ source: sourceSchema, look: lookSchema });
export type Block = z.output<typeof blockSchema>;

/** What the better of the first two columns gains, when the look asks for their difference. */
function gained(cube: Cube, look: Look): Cube {
  const compared = cube.dimensions.find(({ path }) => path === look.columns);
  if (!look.difference || !compared || compared.labels.length < 2) return cube;
  const [above, below] = [0, 1].map((i) => look.words?.[i] || compared.labels[i]);
  const [from, less] = look.better === 'lower' ? [1, 0] : [0, 1];
  return difference(cube, compared.path, from, less, { above, below });
}

const isCompared = (look: Look, path: string): boolean => Boolean(look.difference) && path === look.columns;

export function layoutOf(cube: Cube, look: Look): Layout {
  const free = cube.dimensions.filter(({ path }) => !isCompared(look, path));
  const isFree = (path?: string): boolean => free.some((dimension) => dimension.path === path);
  if (!isFree(look.x)) return defaultLayout({ ...cube, dimensions: free });
  return {
    metric: '',
    x: look.x,
    y: isFree(look.y) ? look.y : undefined,
    panels: isFree(look.panels) ? look.panels : undefined,
  };
}

export function blockChart(cube: Cube, look: Look): Chart {
  const { x, y, panels } = layoutOf(cube, look);
  const shown = gained(
    cropped(cube, { ...look, show: 'chart' }, (path) => [x, y, panels].includes(path) || isCompared(look, path)),
    look,
  );
  const chart = chartOf(shown, { metric: '', x, y, panels });
  // A distribution's values are separate outcomes, not points on a curve.
  return chart.type === 'lines' && (x === 'value' || x === undefined) ? { ...chart, type: 'bars' } : chart;
}

export function blockFigure(cube: Cube, look: Look): Figure & { about: string } {
  const { values, metrics, caption } = gained(
    cropped(cube, { ...look, show: 'figure' }, (path) => isCompared(look, path)),
    look,
  );
  // In prose a difference needs no plus sign.
  return { ...figure(values[0], { chance: metrics[0].chance }, look), about: `${metrics[0].label}. ${caption}` };
}

/** A table or a chart, ready for any format. A chart's tables are its twins. */
export function blockReport(cube: Cube, look: Look): Report {
  const chart = (): Chart => blockChart(cube, look);
  if (look.show === 'chart') {
    const drawn = chart();
    return { title: drawn.title, caption: drawn.caption, tables: twinTables(drawn), chart };
  }
  const shown = cropped(cube, look, () => true);
  return { title: shown.title, caption: shown.caption, tables: [pivot(shown, look)], chart };
}
