import { nameOf, planOf, type Job } from '@shared/analysis/job';
import { mappingOf, type Place } from '@shared/analysis/matchup/mapping';
import { modelOf, matchupPlan } from '@shared/analysis/matchup/plan';
import { ENGINE_VERSION } from '@shared/model/caption';
import type { Metric } from '@shared/model/metrics';
import type { Dimension } from '@shared/model/dimension';
import { cellKeysOf, type CellKeys } from './reuse';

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
  /** What a matchup's cells depend on. */
  keys?: CellKeys;
  engineVersion: number;
  cells: number;
  metrics: Metric[];
  dimensions: (Dimension & { values: unknown[] })[];
}

export function prepareJob(job: Job): PreparedJob {
  const model = job.kind === 'matchup' ? modelOf(job.matchup, job.mapping) : undefined;
  const { cells, metrics, dimensions } = model ? matchupPlan(model) : planOf(job);
  return {
    kind: job.kind,
    name: nameOf(job),
    request: JSON.stringify(job),
    inputs: JSON.stringify({ ...job, mapping: undefined }),
    places: model ? mappingOf(model).sides : [],
    keys: model && job.kind === 'matchup' ? cellKeysOf(model, job.matchup.attackers[0].game) : undefined,
    engineVersion: ENGINE_VERSION,
    cells,
    metrics,
    dimensions: dimensions.map((dimension, i) => ({
      ...dimension,
      values: 'sweep' in job ? job.sweep.axes[i].values : dimension.labels,
    })),
  };
}
