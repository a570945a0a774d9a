import { BUDGET } from '../../../../base/limits';
import { fightBudgetError } from './fighter';
import type { FightTable } from './table';

/** What each piece of work costs, in steps. A step is one edge of a dice graph. */
export const COST = { start: 4, position: 25, state: 100 } as const;

/** The work done on one Fight. It counts only what is the same whatever is cached, so a refusal is too. */
export class Effort {
  private steps = 0;

  /** A Fight of many rounds keeps `tables` to itself: the cache could drop them midway, or hide their cost. */
  constructor(readonly tables?: Map<string, FightTable>) {}

  spend(steps: number): void {
    if ((this.steps += steps) > BUDGET.steps) throw fightBudgetError();
  }
}
