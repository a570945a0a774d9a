import { nameOf, planOf, type Job } from '@shared/job';
import { mappingOf, type Place } from '@shared/matchup/mapping';
import { contestOf, contestPlan } from '@shared/matchup/plan';
import { ENGINE_VERSION } from '@shared/scenario/evaluate';
import type { Metric } from '@shared/scenario/metrics';
import type { Dimension } from '@shared/sweep/dimensions';

/** All that the runner and the store need to know of a job, so that neither has to load the engine. */
export interface PreparedJob {
  kind: Job['kind'];
  name: string;
  /** The job as JSON, since text crosses threads cheaply. */
  request: string;
  /** The same without its mapping. Equal text means the same question. */
  inputs: string;
  /** A matchup's rows and columns. */
  places: Place[][];
  engineVersion: number;
  cells: number;
  metrics: Metric[];
  dimensions: (Dimension & { values: unknown[] })[];
}

export function prepareJob(job: Job): PreparedJob {
  const contest = job.kind === 'matchup' ? contestOf(job.matchup, job.mapping) : undefined;
  const { cells, metrics, dimensions } = contest ? contestPlan(contest) : planOf(job);
  return {
    kind: job.kind,
    name: nameOf(job),
    request: JSON.stringify(job),
    inputs: JSON.stringify({ ...job, mapping: undefined }),
    places: contest ? mappingOf(contest).sides : [],
    engineVersion: ENGINE_VERSION,
    cells,
    metrics,
    dimensions: dimensions.map((dimension, i) => ({
      ...dimension,
      values: 'sweep' in job ? job.sweep.axes[i].values : dimension.labels,
    })),
  };
}
