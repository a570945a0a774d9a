import { nameOf, planOf, type Job } from '@shared/job';
import { ENGINE_VERSION } from '@shared/scenario/evaluate';
import type { Metric } from '@shared/scenario/metrics';
import type { Dimension } from '@shared/sweep/dimensions';

/** All that the runner and the store need to know of a job, so that neither has to load the engine. */
export interface PreparedJob {
  kind: Job['kind'];
  name: string;
  /** The job as JSON. Equal text means the same job, and text crosses threads cheaply. */
  request: string;
  engineVersion: number;
  cells: number;
  metrics: Metric[];
  dimensions: (Dimension & { values: unknown[] })[];
}

export function prepareJob(job: Job): PreparedJob {
  const { cells, metrics, dimensions } = planOf(job);
  return {
    kind: job.kind,
    name: nameOf(job),
    request: JSON.stringify(job),
    engineVersion: ENGINE_VERSION,
    cells,
    metrics,
    dimensions: dimensions.map((dimension, i) => ({
      ...dimension,
      values: 'sweep' in job ? job.sweep.axes[i].values : dimension.labels,
    })),
  };
}
