import { planOf } from '@shared/analysis/job';
import { scenariosOf } from '@shared/analysis/sweep/cells';
import { dimensionsOf } from '@shared/analysis/sweep/dimensions';
import { sweepWarning } from '@shared/model/over-budget';
import { cellAt } from '@shared/model/dimension';
import { cellCount, narrow, type Sweep } from '@shared/analysis/sweep/sweep';
import { positionsFor, viewed, type View } from '@shared/analysis/sweep/view';
import type { Run } from '@shared/api';
import { cubeSummary, sideBySide } from '@shared/analysis/compare/side-by-side';
import { commonTo, counterpartOf, lessCommon, positionsUsed } from '@shared/analysis/sweep/baseline';
import { LIMITS } from '@shared/base/limits';
import type { Source } from '@shared/publish/source';
import type { TextAnswer } from '@shared/tables/text-answer';
import type { Scenario } from '@shared/games/scenario';
import { betterFor } from '@shared/model/metrics';
import type { Block } from '@shared/publish/block';
import { chartOf, positionAt, type Spot, type Chart } from '@shared/tables/chart';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { everyPosition, sizesOf, type Cube } from '@shared/tables/cube';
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
  /** Against a baseline: what is left out or held. */
  notes: string;
}

/** What is shown in its place when a baseline has none of those cells. */
export interface Summaries {
  answer: TextAnswer;
  source: Source;
}

const WHOLE_CELLS = 5000;

async function readCube(
  { id, sweep, status, engineVersion }: SweepRun,
  keep: number[][],
  read: ReadRun,
): Promise<Cube> {
  return cubeOf({ kind: 'sweep', sweep: narrow(sweep, keep) }, await read(id, keep), status === 'done', engineVersion);
}

/** Every position, but that a run too large for one table is held at the first value of its last axes. */
function summarisedPart(sweep: Sweep): number[][] {
  let cells = 1;
  return everyPosition({ dimensions: dimensionsOf(sweep) }).map((all) =>
    (cells *= all.length) <= LIMITS.viewCells ? all : [0],
  );
}

async function summariesOf(runs: SweepRun[], reason: string, read: ReadRun): Promise<Summaries> {
  const parts = runs.map(({ sweep }) => summarisedPart(sweep));
  const cubes = await Promise.all(runs.map((run, i) => readCube(run, parts[i], read)));
  const [own, other] = runs.map(({ sweep }, i) => ({ sweep: narrow(sweep, parts[i]) }));
  return {
    answer: sideBySide(cubes.map(cubeSummary), reason),
    source: { kind: 'side-by-side', runs: [own, other], reason },
  };
}

/** Reads just what a view needs of a run, less the same cells of a baseline if there is one. */
export async function sliceOf(
  run: SweepRun,
  asked: View,
  read: ReadRun,
  baseline?: SweepRun,
): Promise<Slice | Summaries> {
  const keep = positionsFor(dimensionsOf(run.sweep), asked);
  const own = await readCube(run, keep, read);
  const sliced = (figures: Cube, view: View, notes: string[]): Slice => {
    const cube = viewed(figures, view);
    const warning = run.status === 'done' ? sweepWarning(own) : '';
    return { view, keep, cube, chart: chartOf(cube, view), warning, notes: notes.join(' ') };
  };
  if (!baseline) return sliced(own, asked, []);

  const part = narrow(run.sweep, keep);
  const [whole, inView] = [run.sweep, part].map((sweep) => commonTo(sweep, baseline.sweep));
  const apart = whole.apart ?? inView.apart;
  if (apart) return summariesOf([run, baseline], apart, read);
  const theirs = positionsUsed(inView);
  const common = { ...commonTo(part, narrow(baseline.sweep, theirs)), notes: whole.notes };
  const metric = whole.metrics.includes(asked.metric) ? asked.metric : whole.metrics[0];
  return sliced(lessCommon(own, await readCube(baseline, theirs, read), common), { ...asked, metric }, whole.notes);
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
  const whole = [sweep, baseline].every((each) => cellCount(each?.axes ?? []) <= WHOLE_CELLS);
  const part = whole ? sweep : narrow(sweep, keep);
  const less = baseline && !whole ? narrow(baseline, positionsUsed(commonTo(part, baseline))) : baseline;
  const columns = difference?.path ?? (y && x);
  return {
    source: { kind: 'sweep', sweep: part, less },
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

/** The scenario of a spot on the chart. A difference gives its two, so that the spot shows A less B. */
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
    return [plan.scenarioAt(cell), plan.scenarioAt(cellAt(sizesOf(plan), less))];
  }
  const sizes = baseline?.axes.map(({ values }) => values.length) ?? [];
  const theirs = baseline ? counterpartOf(commonTo(sweep, baseline), sizes, position) : -1;
  return theirs < 0 ? [plan.scenarioAt(cell)] : [plan.scenarioAt(cell), scenariosOf(baseline!)(theirs)];
}
