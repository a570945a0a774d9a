import { BudgetError } from '../../../base/errors';
import { BUDGET } from '../../../base/limits';
import { sum } from '../../../base/lists';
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

/** For each state: the group that takes the next wound, and the wounds left on its model. */
export interface NextWounds {
  group: number[];
  left: number[];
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
  readonly statuses: UnitStatus[] = [];
  private readonly nextWounds: NextWounds[] = [];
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
    for (let state = 0; state < this.size; state++) this.statuses.push(this.statusAt(state));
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

  /** `first` is the group that Precision picks, which takes wounds until it is dead. */
  nextWoundsFor(first = 0): NextWounds {
    if (this.nextWounds[first]) return this.nextWounds[first];
    const next: NextWounds = { group: [], left: [] };
    this.statuses.forEach(({ living }, state) => {
      const g = living.includes(first) ? first : (living[0] ?? this.groups.length - 1);
      const { wounds } = this.groups[g];
      next.group.push(g);
      next.left.push(living.length ? wounds - (this.lostIn(g, state) % wounds) : 0);
    });
    return (this.nextWounds[first] = next);
  }

  private statusAt(state: number): UnitStatus {
    const status: UnitStatus = { lost: 0, slain: 0, living: [] };
    this.groups.forEach(({ wounds }, g) => {
      const lost = this.lostIn(g, state);
      status.lost += lost;
      status.slain += Math.floor(lost / wounds);
      if (lost < this.woundsOf(g)) status.living.push(g);
    });
    // Neighbours with the same groups alive share their list, so that a caller can tell at a glance.
    const last = this.statuses.at(-1)?.living;
    if (last?.length === status.living.length && last.every((g, i) => g === status.living[i])) status.living = last;
    return status;
  }

  private woundsOf(g: number): number {
    return this.groups[g].models * this.groups[g].wounds;
  }
}
