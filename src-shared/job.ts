import { z } from 'zod';
import { check } from './scenario/check';
import type { Metric } from './scenario/metrics';
import type { Scenario } from './scenario/scenario';
import type { Dimension } from './sweep/dimensions';
import { checkCorners, sweepPlan } from './sweep/plan';
import { parseSweep, type Sweep } from './sweep/sweep';

/** Work for the runner. A study is a sweep that the app keeps only until the same study runs again. */
export type Job = { kind: 'sweep' | 'study'; sweep: Sweep };

/** A job as a numbered list of cells, the last dimension fastest. */
export interface Plan {
  cells: number;
  dimensions: Dimension[];
  metrics: Metric[];
  scenarioAt(cell: number): Scenario;
  /** The metrics of `count` cells from `start`, cell by cell. NaN stands for no figure. */
  compute(start: number, count: number): Float64Array;
}

const jobSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['sweep', 'study']), sweep: z.unknown() }),
]);

export function parseJob(input: unknown): Job {
  const job = check(jobSchema, input, 'the job');
  const sweep = parseSweep(job.sweep);
  checkCorners(sweep);
  return { kind: job.kind, sweep };
}

export function planOf(job: Job): Plan {
  return sweepPlan(job.sweep);
}

export function nameOf(job: Job): string {
  return job.sweep.name;
}
