import { planOf } from '@shared/analysis/job';
import { completed, type Plan } from '@shared/model/plan';
import { serve } from '../threads/serve';

/** A job in shared memory. The whole game's is megabytes, which are too many to copy with every chunk. */
export interface SharedJob {
  id: string;
  json: SharedArrayBuffer;
}

// Kept between chunks, because the engine's caches know a plan's parts by identity.
let current: { id: string; plan: Plan } | undefined;

const tasks = {
  /** `known` has the figures of those cells that need no solving, and NaN for the others. */
  compute(
    { id, json }: SharedJob,
    start: number,
    count: number,
    known?: Float64Array,
  ): { values: Float64Array; ms: number } {
    if (current?.id !== id) current = { id, plan: planOf(JSON.parse(Buffer.from(json).toString())) };
    const began = performance.now();
    const values = known ? completed(current.plan, start, known) : current.plan.compute(start, count, 'skip');
    return { values, ms: performance.now() - began };
  },
};

export type ComputeTasks = typeof tasks;
export default serve(tasks);
