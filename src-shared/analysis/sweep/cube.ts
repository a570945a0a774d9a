import { captionOf } from '../../games/describe';
import { sweepWarning } from '../../model/over-budget';
import type { Cube } from '../../tables/cube';
import { nameOf, planOf, type SweepJob } from '../job';
import { scenariosOf } from './cells';

/** Until a run is `finished`, an empty cell may only be waiting its turn. */
export function cubeOf(job: SweepJob, values: Float64Array, finished = true): Cube {
  const { dimensions, metrics } = planOf(job);
  const { base, axes } = job.sweep;
  // An axis with one value is a fixed input like any other.
  const fixed = scenariosOf({ base, axes: axes.filter((axis) => axis.values.length === 1) })(0);
  const varied = axes.filter((axis) => axis.values.length > 1).map(({ path }) => path);
  return {
    title: nameOf(job),
    caption: `${finished ? sweepWarning({ metrics, values }) : ''} ${captionOf(fixed, varied)}`.trim(),
    dimensions,
    metrics,
    values,
    raw: axes.map((axis) => axis.values),
  };
}
