import { planOf } from '@shared/analysis/job';
import { scenariosOf } from '@shared/analysis/sweep/cells';
import { dimensionsOf } from '@shared/analysis/sweep/dimensions';
import { sweepWarning } from '@shared/model/over-budget';
import { cellAt } from '@shared/model/dimension';
import { narrow, type Sweep } from '@shared/analysis/sweep/sweep';
import { positionsFor, viewed, type View } from '@shared/analysis/sweep/view';
import type { Run } from '@shared/api';
import { InputError } from '@shared/base/errors';
import type { Scenario } from '@shared/games/scenario';
import { betterFor, type Metric } from '@shared/model/metrics';
import type { Block } from '@shared/publish/block';
import { chartOf, positionAt, type Spot, type Chart } from '@shared/tables/chart';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { sizesOf, subtractRun, type Cube } from '@shared/tables/cube';
import { NOISE } from '@shared/tables/numbers';
import { chooserOf } from '@shared/games/fields';

/** A stored run with the sweep that made it, under the run's present name. */
export interface SweepRun extends Pick<Run, 'id' | 'status' | 'engineVersion'> {
  sweep: Sweep;
}

/** Reads a run's figures at the kept positions of each axis. */
export type ReadRun = (id: number, keep: number[][]) => Promise<Float64Array>;

/** The part of a run that is in view. */
export interface Slice {
  view: View;
  /** The positions read on each axis. */
  keep: number[][];
  cube: Cube;
  chart: Chart;
  warning: string;
}

const WHOLE_CELLS = 5000;

async function readCube(
  { id, sweep, status, engineVersion }: SweepRun,
  keep: number[][],
  read: ReadRun,
): Promise<Cube> {
  return cubeOf({ kind: 'sweep', sweep: narrow(sweep, keep) }, await read(id, keep), status === 'done', engineVersion);
}

function checkBaseline(sweep: Sweep, baseline: Sweep, metric?: Metric): void {
  const outline = (of: Sweep): string => JSON.stringify(dimensionsOf(of).map(({ path, labels }) => [path, labels]));
  if (outline(baseline) !== outline(sweep))
    throw new InputError(`“${baseline.name}” has other axes, so the two cannot be compared cell by cell.`);
  if (metric && !baseline.metrics.includes(metric.key))
    throw new InputError(
      `“${baseline.name}” did not store ${metric.label}. Choose another metric, or duplicate that run with it.`,
    );
}

/** Reads just what a view needs of a run, less the same cells of a baseline if there is one. */
export async function sliceOf(run: SweepRun, view: View, read: ReadRun, baseline?: SweepRun): Promise<Slice> {
  const keep = positionsFor(dimensionsOf(run.sweep), view);
  const own = await readCube(run, keep, read);
  if (baseline)
    checkBaseline(
      run.sweep,
      baseline.sweep,
      own.metrics.find(({ key }) => key === view.metric),
    );
  const cube = viewed(baseline ? subtractRun(own, await readCube(baseline, keep, read)) : own, view);
  return { view, keep, cube, chart: chartOf(cube, view), warning: run.status === 'done' ? sweepWarning(own) : '' };
}

/** Whether a chart has several values, and all are the same. */
export function isFlat(chart: Chart): boolean {
  const values = (chart.type === 'heatmap' ? chart.panels : chart.series).flatMap((panel) => Array.from(panel.values));
  return values.length > 1 && values.every((value) => Math.abs(value - values[0]) < NOISE);
}

/**
 * What to export. A small run goes whole, so that any of it can be picked. Of a large one, just the part in view goes.
 * Verdicts take the side of the player who chooses between the columns.
 */
export function sweepBlock(sweep: Sweep, { view, keep, chart }: Slice, baseline?: Sweep): Block {
  const { metric, x, y, panels, difference } = view;
  const whole = sweep.axes.reduce((cells, { values }) => cells * values.length, 1) <= WHOLE_CELLS;
  const part = (of: Sweep): Sweep => (whole ? of : { ...narrow(of, keep), name: of.name });
  const columns = difference?.path ?? (y && x);
  return {
    source: { kind: 'sweep', sweep: part(sweep), less: baseline && part(baseline) },
    look: {
      show: 'table',
      metrics: [metric],
      keep: whole ? Object.fromEntries(sweep.axes.map(({ path }, i) => [path, keep[i]])) : undefined,
      x,
      y,
      panels,
      columns,
      difference: difference !== undefined,
      // As on screen, whatever the metric.
      firstLessSecond: true,
      better: betterFor(chooserOf(columns ?? ''), chart.metric),
    },
  };
}

/** The scenario of a spot on the chart. A difference gives its two, so that the spot shows B less A. */
export function scenariosAt(
  sweep: Sweep,
  { view, keep }: Slice,
  spot: Spot,
  baseline?: Sweep,
): [a: Scenario, b?: Scenario] {
  const plan = planOf({ kind: 'sweep', sweep });
  const position = positionAt(plan, view, spot).map((at, i) => keep[i][at]);
  const cell = cellAt(sizesOf(plan), position);
  const { difference } = view;
  if (difference) {
    const less = position.with(
      plan.dimensions.findIndex(({ path }) => path === difference.path),
      difference.less,
    );
    return [plan.scenarioAt(cellAt(sizesOf(plan), less)), plan.scenarioAt(cell)];
  }
  return baseline ? [scenariosOf(baseline)(cell), plan.scenarioAt(cell)] : [plan.scenarioAt(cell)];
}
