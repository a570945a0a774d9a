import { z } from 'zod';
import { InputError } from '../base/errors';
import { goneLine, listTable, type TextAnswer } from '../tables/text-answer';
import { chartOf, defaultLayout, type Chart, type Layout } from '../tables/chart';
import { difference, differenceLine, optionName, shareLost, type Cube } from '../tables/cube';
import type { Report } from '../tables/report';
import { figure, plainRows, twinTables } from '../tables/table';
import { betterFor, sideLine } from '../model/metrics';
import type { Dimension } from '../model/dimension';
import { withPicks, type CoachBrief } from './coach-picks';
import { cropped, displaySchema, playerOf, subtraction, wordFor, type DisplayOptions } from './display-options';
import { viewIn, withNames } from './matchup-picks';
import { toPicks, toPositions, type Placed } from './picks';
import { pivot } from './pivot';
import { isTextAnswer, sourceSchema, type Source, type Worked } from './source';

/** A live table, chart, figure or text: what to work out, and how to show it. */
export const blockSchema = z.strictObject({ source: sourceSchema, look: displaySchema });
export type Block = z.output<typeof blockSchema>;

/** The dimension whose first two positions the look subtracts, if it does. */
function subtractedOn(cube: Cube, look: DisplayOptions): Dimension | undefined {
  return cube.dimensions.find(({ path, labels }) => isCompared(look, path) && labels.length > 1);
}

/** What the better of the first two columns gains, when the look asks for their difference. */
function gained(cube: Cube, look: DisplayOptions): Cube {
  const compared = subtractedOn(cube, look);
  if (!compared) return cube;
  const [metric] = cube.metrics;
  const order = subtraction(look, metric);
  const winners = betterFor(playerOf(look, metric), metric) === 'higher' ? order : order.toReversed();
  const [above, below] = winners.map((i) => wordFor(look, i) || `${optionName(compared, i)} is better`);
  const gap = (look.share ? shareLost : difference)(cube, compared.path, ...order, { above, below });
  // A chart's legend names the better option at each end.
  return look.show === 'figure'
    ? gap
    : { ...gap, caption: `${sideLine(playerOf(look, metric), [metric])} ${gap.caption}` };
}

const isCompared = (look: DisplayOptions, path: string): boolean => Boolean(look.difference) && path === look.columns;

export function layoutOf(cube: Cube, look: DisplayOptions): Layout {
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

/** Whether a look takes more than one position of a dimension. */
function shownBy(worked: Worked, look: DisplayOptions): (path: string) => boolean {
  if (isTextAnswer(worked) || look.show === 'table') return () => true;
  const { x, y, panels } = layoutOf(worked, look);
  return (path) => isCompared(look, path) || (look.show === 'chart' && [x, y, panels].includes(path));
}

/** A look with what it picked as positions, for a form. What is gone is left out, and listed. */
export const placed = (worked: Worked, look: DisplayOptions): Placed =>
  toPositions(worked, look, shownBy(worked, look));

/** As `placed`, but nothing else may stand in for what is gone. */
function placedInFull<W extends Worked>(worked: W, look: DisplayOptions): Placed<W> {
  const found = placed(worked, look);
  if (found.needed.length) throw new InputError(`${goneLine(found.needed)} Pick again under Look.`);
  return found as Placed<W>;
}

export function blockChart(worked: Cube, stored: DisplayOptions): Chart {
  const { worked: cube, look, gone } = placedInFull(worked, { ...stored, show: 'chart' });
  const { x, y, panels } = layoutOf(cube, look);
  const shown = gained(cropped(cube, look, shownBy(cube, look)), look);
  const caption = gone.length ? `${goneLine(gone)} ${shown.caption}` : shown.caption;
  const style = { decimals: look.decimals, percent: look.percent };
  const chart = { ...chartOf(shown, { metric: '', x, y, panels }), caption, style };
  // A distribution's values are separate outcomes, not points on a curve.
  return chart.type === 'lines' && (x === 'value' || x === undefined) ? { ...chart, type: 'bars' } : chart;
}

function pinnedSource(source: Source, { show }: DisplayOptions, worked: Worked): Source {
  if (source.kind === 'coach') return withPicks(source, worked as CoachBrief);
  if (source.kind !== 'matchup') return source;
  // Release 1.0 held a figure in place by fixing the order of the rows.
  const { order: _, ...unordered } = source.view;
  const { picked, ...rest } = source;
  // By way of positions, which drops the names that are gone.
  return withNames({
    ...rest,
    view: viewIn({ ...rest, picked, view: show === 'figure' ? unordered : source.view }).view,
  });
}

/** A block as it is stored: what its look picks out of `worked` by position, it holds by value or name. */
export function pinned({ source, look }: Block, worked: Worked): Block {
  const found = placedInFull(worked, look);
  const stored = toPicks(found.worked, found.look, shownBy(found.worked, look));
  // A matchup that has no such figure as its view asks for shows its first.
  if (source.kind === 'matchup') stored.metrics = (worked as Cube).metrics.map(({ key }) => key);
  return { source: pinnedSource(source, look, worked), look: stored };
}

/** Whether it is as release 1.0 stored it, or as someone wrote it, and so must be pinned before its inputs change. */
export const holdsPositions = ({ source, look }: Block): boolean =>
  !look.picked && (look.show !== 'text' || source.kind === 'coach');

/** The ways in which something can be shown. */
export function showsOf(worked: Worked): DisplayOptions['show'][] {
  if (!isTextAnswer(worked)) return ['table', 'chart', 'figure'];
  return [...(worked.list ? (['table'] as const) : []), ...(worked.sentences.length ? (['text'] as const) : [])];
}

function checkShow(worked: Worked, { show }: DisplayOptions): void {
  const allowed = showsOf(worked);
  if (!allowed.includes(show)) throw new InputError(`show is "${show}"; allowed here: ${allowed.join(', ')}`);
}

/** Whether it sits in a line of prose, where a table or a chart stands apart. */
export const isInline = ({ show }: DisplayOptions): boolean => show === 'figure' || show === 'text';

/** One figure or some sentences, and what they are about. */
export function blockText(of: Worked, stored: DisplayOptions): { text: string; about: string } {
  checkShow(of, stored);
  const { worked, look } = placedInFull(of, stored);
  if (isTextAnswer(worked)) return { text: worked.sentences.join(' '), about: worked.caption };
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

function textReport({ title, sentences, list, caption }: TextAnswer, look: DisplayOptions): Report {
  const rows = list!.rows.filter((_, row) => !look.without?.includes(row));
  return { title: look.title ?? title, lead: sentences, tables: [listTable({ ...list!, rows }, look)], caption };
}

function reportOf(worked: Worked, look: DisplayOptions, chart: () => Chart): Report {
  if (isTextAnswer(worked)) return textReport(worked, look);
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

/** A table or a chart, ready for any format. A chart's tables are its twins. */
export function blockReport(of: Worked, stored: DisplayOptions): Report {
  checkShow(of, stored);
  const { worked, look, gone } = placedInFull(of, stored);
  const report = reportOf(worked, look, () => blockChart(of as Cube, stored));
  return gone.length && look.show === 'table' ? { ...report, lead: [goneLine(gone), ...(report.lead ?? [])] } : report;
}
