import type { Dimension } from './dimension';
import type { Metric } from './metrics';
import type { OverBudget } from './over-budget';

/**
 * A job (a sweep, a study or a matchup) as a numbered list of cells, each a scenario of type `S`. Cells do not depend
 * on each other, so the runner may compute any range of them on any thread, in any order.
 */
export interface Plan<S = unknown> {
  /** How many cells there are. */
  cells: number;
  dimensions: Dimension[];
  metrics: Metric[];
  scenarioAt(cell: number): S;
  /** For each of `count` cells from `start`, one value for each metric. NaN stands for no figure. */
  compute(start: number, count: number, overBudget?: OverBudget): Float64Array;
}

/** Fills in the figures of the cells from `start`, solving only those whose first is NaN. */
export function completed({ metrics, compute }: Plan, start: number, figures: Float64Array): Float64Array {
  const width = metrics.length;
  for (let first = 0, end = 0; first * width < figures.length; first = ++end) {
    while (Number.isNaN(figures[end * width])) end++;
    if (end > first) figures.set(compute(start + first, end - first, 'skip'), first * width);
  }
  return figures;
}
