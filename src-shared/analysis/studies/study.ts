import { chartOf, type Heatmap, type Layout } from '../../tables/chart';
import { difference, shareLost, type Cube } from '../../tables/cube';
import { betterFor, type Metric, type Player } from '../../model/metrics';
import { getAt, setAt } from '../../base/paths';
import type { Scenario } from '../../games/scenario';
import type { Axis, Sweep } from '../sweep/sweep';
import { widen } from './grid';

/** A ready-made question: two ways to play, compared over a grid. */
export interface Study {
  id: string;
  title: string;
  question: string;
  /** The inputs it opens with. Its values on the grid's axes are the selected cell. */
  base: Scenario;
  /** Panels, columns and rows. */
  grid: [Axis, Axis, Axis];
  /** The ways to play. The first two are compared, and any others are shown beside them. */
  options: Omit<Axis, 'values'> & { values: unknown[] | ((base: Scenario) => unknown[]); labels: string[] };
  /** What the first way gains over the second is drawn, as this player sees it. */
  player: Player;
  gain: string;
  /** Draws the gain as a share of the first way's figure. The second way is then a handicap, not a choice. */
  share?: boolean;
  /** Each of the two as the subject of a sentence, and as a legend's word. */
  ways: [string, string];
  verdicts: [string, string];
  metrics: string[];
  /** Makes the inputs fit the question, as by putting the target in cover. */
  prepare?: (base: Scenario) => Scenario;
}

export function studySweep(study: Study, inputs = study.base): Sweep {
  const prepared = study.prepare?.(inputs) ?? inputs;
  const grid = study.grid.map((axis) => widen(axis, prepared));
  // The axes' own fields are reset, so that selecting another cell asks for the same run.
  const reset = (scenario: Scenario, { path, values }: Axis): Scenario =>
    setAt(setAt(scenario, path, undefined), path, values[0]);
  const corner = grid.reduce(reset, prepared);
  const { values } = study.options;
  const options = { ...study.options, values: Array.isArray(values) ? values : values(corner) };
  const aimsToKill = getAt(inputs, 'play.objective') === 'kill' && study.metrics.includes('killChance');
  return {
    name: study.title,
    base: reset(corner, options),
    axes: [...grid, options],
    metrics: aimsToKill ? ['killChance', ...study.metrics.filter((key) => key !== 'killChance')] : study.metrics,
  };
}

export function studyLayout(study: Study, metric: string): Layout {
  const [panels, x, y] = study.grid.map(({ path }) => path);
  return { metric, panels, x, y };
}

/** The way whose figure is taken first, and the way that is taken off it. */
export const waysSubtracted = (study: Study, metric: Metric): number[] =>
  betterFor(study.player, metric) === 'higher' ? [0, 1] : [1, 0];

/** What the first way gains over the second, positive where it is the better one by that metric. */
export function gainCube(study: Study, cube: Cube, metric = cube.metrics[0]): Cube {
  const [from, less] = waysSubtracted(study, metric);
  const [above, below] = study.verdicts;
  if (!study.share) return difference(cube, study.options.path, from, less, { above, below });
  const shares = shareLost(cube, study.options.path, from, less);
  return { ...shares, metrics: shares.metrics.map((metric) => ({ ...metric, signed: undefined })) };
}

export function studyChart(study: Study, cube: Cube, metric = cube.metrics[0].key): Heatmap {
  const shown = cube.metrics.find(({ key }) => key === metric)!;
  const chart = chartOf(gainCube(study, cube, shown), studyLayout(study, metric)) as Heatmap;
  return { ...chart, metric: { ...chart.metric, label: `${study.gain} (${shown.label.toLowerCase()})` } };
}
