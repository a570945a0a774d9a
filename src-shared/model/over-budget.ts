import { BudgetError } from '../base/errors';
import type { Metric } from './metrics';

/**
 * What to do with a cell that needs more work than the solver's budget allows. Runs and tables skip it, leaving NaN
 * for each metric. Anything that draws a conclusion from all the cells refuses, with a BudgetError.
 */
export type OverBudget = 'refuse' | 'skip';

export const OVER_BUDGET = 'over budget';

/** The result of `work`, or undefined if it is over budget and such cells are skipped. */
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

/** Only for a finished sweep, where no other cell is without figures. */
export const isOverBudget = ({ metrics, values }: Figures, cell: number): boolean =>
  Number.isNaN(values[cell * metrics.length]);

export function sweepWarning(figures: Figures): string {
  const cells = figures.values.length / figures.metrics.length;
  let count = 0;
  for (let cell = 0; cell < cells; cell++) if (isOverBudget(figures, cell)) count++;
  return budgetWarning(count, cells);
}
