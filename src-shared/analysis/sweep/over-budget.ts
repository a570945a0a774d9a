import { BudgetError } from '../../base/errors';
import type { Cube } from '../../tables/cube';
import type { Rows } from '../../tables/table';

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

type Figures = Pick<Cube, 'metrics' | 'values'>;

/** Every cell of a finished sweep has figures, unless it was over budget. */
export const isOverBudget = ({ metrics, values }: Figures, cell: number): boolean =>
  Number.isNaN(values[cell * metrics.length]);

export function sweepWarning(figures: Figures): string {
  const cells = figures.values.length / figures.metrics.length;
  let count = 0;
  for (let cell = 0; cell < cells; cell++) if (isOverBudget(figures, cell)) count++;
  return budgetWarning(count, cells);
}

/** Adds a last column that marks the rows which are over budget, if any are. */
export function marked<R extends Rows<unknown>>(rows: R, column: string, isMarked: (row: number) => boolean): R {
  let first = 0;
  while (first < rows.size && !isMarked(first)) first++;
  if (first === rows.size) return rows;
  return {
    ...rows,
    columns: [...rows.columns, column],
    row: (index) => [...rows.row(index), isMarked(index) ? OVER_BUDGET : ''],
  };
}
