import { BudgetError } from '../base/errors';
import type { Metric } from './metrics';

/**
 * What becomes of a cell that the solver's budget does not cover. A run or a table skips it, leaving NaN for each
 * metric. Whatever draws a conclusion from all the cells refuses.
 */
export type OverBudget = 'refuse' | 'skip';

export const OVER_BUDGET = 'over budget';

/** Nothing, for a cell that is skipped. */
export function withinBudget<T>(overBudget: OverBudget, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (overBudget === 'skip' && error instanceof BudgetError) return undefined;
    throw error;
  }
}

/** Empty when there is nothing to warn of. */
export function budgetWarning(count: number, total: number): string {
  if (!count) return '';
  const [some, all] = [count, total].map((n) => n.toLocaleString('en'));
  return `Over budget, so left empty: ${some} of ${all} cells. They need fewer dice, wounds, rounds or rules.`;
}

/** A run's results: for each cell in turn, one value for each metric. */
interface Figures {
  metrics: Metric[];
  values: Float64Array;
}

/** Every cell of a finished sweep has figures, unless it was over budget. */
export const isOverBudget = ({ metrics, values }: Figures, cell: number): boolean =>
  Number.isNaN(values[cell * metrics.length]);

export function sweepWarning(figures: Figures): string {
  const cells = figures.values.length / figures.metrics.length;
  let count = 0;
  for (let cell = 0; cell < cells; cell++) if (isOverBudget(figures, cell)) count++;
  return budgetWarning(count, cells);
}
