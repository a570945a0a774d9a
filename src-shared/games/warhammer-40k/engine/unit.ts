import { BudgetError } from '../../../base/errors';
import { BUDGET } from '../../../base/limits';
import { clamp, range, sum } from '../../../base/lists';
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
  /** How far one wound on each group moves the state. */
  readonly strides: number[] = [];
  private readonly nextWounds: NextWounds[] = [];
  /** By a bit for each living group. States share these lists, so that a caller can tell equal ones at a glance. */
  private readonly livingLists: number[][] = [];
  /** For each group: its counter's number of values, and the count at which its own wounds start. */
  private readonly places: { span: number; start: number }[] = [];

  /** `groups` are in allocation order, so those that share a counter come first. */
  constructor(
    readonly groups: Group[],
    hasPrecision: boolean,
  ) {
    const isSeparate = (g: number): boolean => hasPrecision && Boolean(groups[g].character);
    const shared = sum(groups.map((_, g) => (isSeparate(g) ? 0 : this.woundsOf(g)))) + 1;
    this.size = shared;
    for (let g = 0, start = 0; g < groups.length; start += this.woundsOf(g++))
      if (isSeparate(g)) {
        this.strides.push(this.size);
        this.places.push({ span: this.woundsOf(g) + 1, start: 0 });
        this.size *= this.woundsOf(g) + 1;
      } else {
        this.strides.push(1);
        this.places.push({ span: shared, start });
      }
    if (this.size > BUDGET.unitStates) throw overBudget();
    for (let state = 0; state < this.size; state++) this.statuses.push(this.statusAt(state));
  }

  /** The wounds that group `g` has lost. */
  lostIn(g: number, state: number): number {
    const { span, start } = this.places[g];
    return clamp((Math.floor(state / this.strides[g]) % span) - start, 0, this.woundsOf(g));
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
    const { groups } = this;
    let lost = 0;
    let slain = 0;
    let alive = 0;
    for (let g = 0; g < groups.length; g++) {
      const own = this.lostIn(g, state);
      lost += own;
      slain += Math.floor(own / groups[g].wounds);
      if (own < this.woundsOf(g)) alive |= 1 << g;
    }
    return {
      lost,
      slain,
      living: (this.livingLists[alive] ??= range(0, groups.length - 1).filter((g) => alive & (1 << g))),
    };
  }

  private woundsOf(g: number): number {
    return this.groups[g].models * this.groups[g].wounds;
  }
}
