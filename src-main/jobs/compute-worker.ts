import { planOf } from '@shared/analysis/job';
import type { Plan } from '@shared/model/plan';
import { serve } from '../threads/serve';

// Kept between chunks, because the engine's caches know a plan's parts by identity.
let current: { request: string; plan: Plan } | undefined;

const tasks = {
  compute(request: string, start: number, count: number): { values: Float64Array; ms: number } {
    if (current?.request !== request) current = { request, plan: planOf(JSON.parse(request)) };
    const began = performance.now();
    const values = current.plan.compute(start, count, 'skip');
    return { values, ms: performance.now() - began };
  },
};

export type ComputeTasks = typeof tasks;
export default serve(tasks);
