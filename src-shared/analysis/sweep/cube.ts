import type { Sweep } from './sweep';
import { describeInputs } from '../../games/describe';
import { captionFrom } from '../../model/caption';
import { sweepWarning } from '../../model/over-budget';
import type { Cube } from '../../tables/cube';
import { nameOf, planOf, type SweepJob } from '../job';
import { scenariosOf } from './cells';

/** A sentence for each part of the scenario, with all that the sweep holds fixed. */
export function describeFixed({ base, axes }: Sweep): string[] {
  // An axis with one value is a fixed input like any other.
  const fixed = scenariosOf({ base, axes: axes.filter((axis) => axis.values.length === 1) })(0);
  const varied = axes.filter((axis) => axis.values.length > 1).map(({ path }) => path);
  return describeInputs(fixed, varied);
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
