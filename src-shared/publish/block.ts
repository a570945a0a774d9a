import { z } from 'zod';
import { InputError } from '../errors';
import { listTable, type Brief } from '../report/brief';
import { chartOf, defaultLayout, type Chart, type Layout } from '../report/chart';
import { difference, differenceLine, shareLost, type Cube } from '../report/cube';
import type { Report } from '../report/report';
import { figure, plainRows, twinTables } from '../report/table';
import { betterFor, sideLine } from '../scenario/metrics';
import type { Dimension } from '../sweep/dimensions';
import { cropped, lookSchema, playerOf, subtraction, wordFor, type Look } from './look';
import { pivot } from './pivot';
import { isBrief, sourceSchema, type Worked } from './source';

/** A live table, chart, figure or text: what to work out, and how to show it. */
export const blockSchema = z.strictObject({ source: sourceSchema, look: lookSchema });
export type Block = z.output<typeof blockSchema>;

/** The dimension whose first two positions the look subtracts, if it does. */
function subtractedOn(cube: Cube, look: Look): Dimension | undefined {
  return cube.dimensions.find(({ path, labels }) => isCompared(look, path) && labels.length > 1);
}

/** What the better of the first two columns gains, when the look asks for their difference. */
function gained(cube: Cube, look: Look): Cube {
  const compared = subtractedOn(cube, look);
  if (!compared) return cube;
  const [metric] = cube.metrics;
  const order = subtraction(look, metric);
  const winners = betterFor(playerOf(look, metric), metric) === 'higher' ? order : order.toReversed();
  const [above, below] = winners.map((i) => wordFor(look, i) || compared.labels[i]);
  const gap = (look.share ? shareLost : difference)(cube, compared.path, ...order, { above, below });
  // A chart's legend names the better option at each end.
  return look.show === 'figure'
    ? gap
    : { ...gap, caption: `${sideLine(playerOf(look, metric), [metric])} ${gap.caption}` };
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
  const drawn: Look = { ...look, show: 'chart' };
  const shown = gained(
    cropped(cube, drawn, (path) => [x, y, panels].includes(path) || isCompared(look, path)),
    drawn,
  );
  const style = { decimals: look.decimals, percent: look.percent };
  const chart = { ...chartOf(shown, { metric: '', x, y, panels }), style };
  // A distribution's values are separate outcomes, not points on a curve.
  return chart.type === 'lines' && (x === 'value' || x === undefined) ? { ...chart, type: 'bars' } : chart;
}

/** A figure has no row name beside it, so it must stay with its operatives when a matchup is sorted anew. */
export function pinned({ source, look }: Block, worked: Worked): Block {
  if (source.kind !== 'matchup' || look.show !== 'figure') return { source, look };
  const [rows, columns] = (worked as Cube).raw!.map((labels) => labels.slice(0, -1) as string[]);
  return { source: { ...source, view: { ...source.view, order: [rows, columns] } }, look };
}

/** The ways in which something can be shown. */
export function showsOf(worked: Worked): Look['show'][] {
  if (!isBrief(worked)) return ['table', 'chart', 'figure'];
  return [...(worked.list ? (['table'] as const) : []), ...(worked.sentences.length ? (['text'] as const) : [])];
}

function checkShow(worked: Worked, { show }: Look): void {
  const allowed = showsOf(worked);
  if (!allowed.includes(show)) throw new InputError(`show is "${show}"; allowed here: ${allowed.join(', ')}`);
}

/** Whether it sits in a line of prose, where a table or a chart stands apart. */
export const isInline = ({ show }: Look): boolean => show === 'figure' || show === 'text';

/** One figure or some sentences, and what they are about. */
export function blockText(worked: Worked, look: Look): { text: string; about: string } {
  checkShow(worked, look);
  if (isBrief(worked)) return { text: worked.sentences.join(' '), about: worked.caption };
  const { values, metrics, caption } = gained(
    cropped(worked, look, (path) => isCompared(look, path)),
    look,
  );
  if (Number.isNaN(values[0])) throw new InputError(`these inputs give it no figure. ${caption}`);
  // In prose a difference needs no plus sign.
  return {
    text: figure(values[0], { chance: metrics[0].chance }, look).text,
    about: `${metrics[0].label}. ${caption}`,
  };
}

function briefReport({ title, sentences, list, caption }: Brief, look: Look): Report {
  const rows = list!.rows.filter((_, row) => !look.without?.includes(row));
  return { title: look.title ?? title, lead: sentences, tables: [listTable({ ...list!, rows }, look)], caption };
}

/** A table or a chart, ready for any format. A chart's tables are its twins. */
export function blockReport(worked: Worked, look: Look): Report {
  checkShow(worked, look);
  if (isBrief(worked)) return briefReport(worked, look);
  const chart = (): Chart => blockChart(worked, look);
  if (look.show === 'chart') {
    const drawn = chart();
    return { title: drawn.title, caption: drawn.caption, tables: twinTables(drawn), chart };
  }
  const shown = cropped(worked, look, () => true);
  const compared = subtractedOn(shown, look);
  const way = compared ? `${differenceLine(compared, ...subtraction(look, shown.metrics[0]), look.share)} ` : '';
  const player = playerOf(look, shown.metrics[0]);
  const hasRivals = shown.dimensions.some(({ path, labels }) => path === look.columns && labels.length > 1);
  const side = hasRivals && (look.verdict || look.bold) ? `${sideLine(player, shown.metrics)} ` : '';
  const table = pivot(shown, look);
  // CSV has nowhere but its columns for a table's title, which is its one metric, or for the side that it takes.
  const facts = { ...(table.title && { Metric: table.title }), ...(side && look.verdict && { 'Verdict for': player }) };
  return {
    title: shown.title,
    caption: way + side + shown.caption,
    tables: [table],
    data: plainRows(table, facts),
    chart,
  };
}
