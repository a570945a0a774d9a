import { constants, getPriority, setPriority } from 'node:os';
import { Piscina } from 'piscina';
import { completed, type Plan } from '@shared/model/plan';
import { serve } from '../threads/serve';

/** A job in shared memory. The whole game's is megabytes, which are too many to copy with every chunk. */
export interface SharedJob {
  id: string;
  json: SharedArrayBuffer;
}

export interface ComputeOptions {
  /** Lets other threads go first. With a busy thread on every core, the window otherwise waits for its turn. */
  givesWay?: boolean;
}

// Only Linux has a priority for each thread. Elsewhere this would lower main's too.
if ((Piscina.workerData as ComputeOptions | undefined)?.givesWay && process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// Only now, because loading the engine on every core at once holds the window up too.
const { planOf } = await import('@shared/analysis/job');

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
