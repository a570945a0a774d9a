import type { Scenario } from '../../games/scenario';
import type { Axis, Sweep } from './sweep';
import { describeInputs } from '../../games/describe';
import { captionFrom } from '../../model/caption';
import { sweepWarning } from '../../model/over-budget';
import type { Cube } from '../../tables/cube';
import { nameOf, planOf, type SweepJob } from '../job';
import { scenariosOf } from './cells';

/** A sentence for each part of the scenario, with all that the sweep holds fixed. */
export function describeFixed({ base, axes }: Sweep): string[] {
  // An axis with one value is a fixed input like any other, and one of whole operatives replaces the base's.
  const isWhole = ({ values }: Axis): boolean => typeof values[0] === 'object';
  const settled = axes.filter((axis) => axis.values.length === 1 || isWhole(axis));
  const varied = axes.filter((axis) => axis.values.length > 1);
  const scenariosOn = (axis?: Axis): ((cell: number) => Scenario) => {
    const others = settled.filter((other) => other !== axis).map((other) => ({ ...other, values: [other.values[0]] }));
    return scenariosOf({ base, axes: axis ? [...others, axis] : others });
  };
  const variants = varied.flatMap((axis) => {
    const scenarioAt = scenariosOn(axis);
    return axis.values.flatMap((value, i) => (typeof value === 'number' ? [] : scenarioAt(i)));
  });
  const paths = varied.map(({ path }) => path);
  return describeInputs(scenariosOn()(0), paths, variants);
}

/** Until a run is `finished`, an empty cell may only be waiting its turn. */
export function cubeOf(job: SweepJob, values: Float64Array, finished = true, engineVersion?: number): Cube {
  const { dimensions, metrics } = planOf(job);
  return {
    title: nameOf(job),
    caption:
      `${finished ? sweepWarning({ metrics, values }) : ''} ${captionFrom(describeFixed(job.sweep), engineVersion)}`.trim(),
    dimensions,
    metrics,
    values,
    raw: job.sweep.axes.map((axis) => axis.values),
  };
}
