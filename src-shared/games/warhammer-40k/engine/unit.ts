import { BudgetError } from '../../../base/errors';
import { BUDGET } from '../../../base/limits';
import { range, sum } from '../../../base/lists';
import type { Group } from '../schema';

export const overBudget = (): BudgetError =>
  new BudgetError('The attack', 'Use fewer attacks or wounds, or fewer groups with different saves.');

/** What a state means in the game. */
export interface UnitStatus {
  /** Wounds lost. */
  lost: number;
  /** Models slain. */
  slain: number;
  /** The living groups, in allocation order. */
  living: number[];
}

/**
 * Numbers the states that a target unit can be in, from 0 (unhurt) to `size - 1` (destroyed).
 *
 * Wounds go to the groups of models in allocation order, so a state is usually just the number of wounds lost. For
 * five models of 2 wounds, led by a character of 4:
 *
 *   state  0 ........ 10 ........ 14
 *          | bodyguard | character |
 *
 * Precision can hurt a character first. Each character group then gets a counter of its own, and a state holds the
 * counters as the digits of a mixed-radix number. The same unit has 11 * 5 states:
 *
 *   state = wounds the bodyguard lost (0 to 10) + 11 * wounds the character lost (0 to 4)
 *
 * A state is an array index, so only `BUDGET.unitStates` limits it.
 */
export class Unit {
  readonly size: number;
  readonly statuses: UnitStatus[];
  /** For each group: its counter's place value and number of values, and the count at which its wounds start. */
  private readonly places: { stride: number; span: number; start: number }[] = [];

  constructor(
    readonly groups: Group[],
    hasPrecision: boolean,
  ) {
    const all = groups.map((_, g) => g);
    const separate = all.filter((g) => hasPrecision && groups[g].character);
    let stride = 1;
    for (const counter of [all.filter((g) => !separate.includes(g)), ...separate.map((g) => [g])]) {
      const span = sum(counter.map((g) => this.woundsOf(g))) + 1;
      counter.forEach(
        (g, i) =>
          (this.places[g] = { stride, span, start: sum(counter.slice(0, i).map((earlier) => this.woundsOf(earlier))) }),
      );
      stride *= span;
    }
    this.size = stride;
    if (this.size > BUDGET.unitStates) throw overBudget();
    this.statuses = range(0, this.size - 1).map((state) => this.statusAt(state));
  }

  /** How far one wound on a group moves the state. */
  strideOf(g: number): number {
    return this.places[g].stride;
  }

  /** The wounds that group `g` has lost. */
  lostIn(g: number, state: number): number {
    const { stride, span, start } = this.places[g];
    return Math.max(0, Math.min(this.woundsOf(g), (Math.floor(state / stride) % span) - start));
  }

  private statusAt(state: number): UnitStatus {
    const status: UnitStatus = { lost: 0, slain: 0, living: [] };
    this.groups.forEach(({ wounds }, g) => {
      const lost = this.lostIn(g, state);
      status.lost += lost;
      status.slain += Math.floor(lost / wounds);
      if (lost < this.woundsOf(g)) status.living.push(g);
    });
    return status;
  }

  private woundsOf(g: number): number {
    return this.groups[g].models * this.groups[g].wounds;
  }
}
