import { BudgetError } from '../../../base/errors';
import { BUDGET } from '../../../base/limits';
import { clamp, range } from '../../../base/lists';
import type { Group } from '../schema';

export const overBudget = (): BudgetError =>
  new BudgetError('The attack', 'Use fewer attacks or wounds, or fewer groups with different saves.');

/** A group's place in a state. */
interface Place {
  /** Of one model, and of all. */
  wounds: number;
  total: number;
  /** The count at which its wounds start, and how many values its counter has. */
  start: number;
  span: number;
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
  /** How far one wound on each group moves the state. */
  readonly strides: number[] = [];
  /** For each state: the wounds lost, and the models slain. */
  readonly lost: number[] = [];
  readonly slain: number[] = [];
  /** For each state, the living groups. Equal lists are one list, so that a caller can tell them at a glance. */
  readonly living: number[][] = [];
  private readonly nextWounds: NextWounds[] = [];
  private readonly places: Place[] = [];

  /** `groups` are in allocation order, so those that share a counter come first. */
  constructor(
    readonly groups: Group[],
    hasPrecision: boolean,
  ) {
    let size = 1;
    for (const { models, wounds, character } of groups) {
      const total = models * wounds;
      const isSeparate = hasPrecision && Boolean(character);
      this.strides.push(isSeparate ? size : 1);
      this.places.push({ wounds, total, start: isSeparate ? 0 : size - 1, span: total + 1 });
      size = isSeparate ? size * (total + 1) : size + total;
      if (!isSeparate) for (const place of this.places) place.span = size;
    }
    if (size > BUDGET.unitStates) throw overBudget();
    this.size = size;
    this.describeStates();
  }

  /** The wounds that group `g` has lost. */
  lostIn(g: number, state: number): number {
    const { span, start, total } = this.places[g];
    return clamp((Math.floor(state / this.strides[g]) % span) - start, 0, total);
  }

  /** `first` is the group that Precision picks, which takes wounds until it is dead. */
  nextWoundsFor(first = 0): NextWounds {
    if (this.nextWounds[first]) return this.nextWounds[first];
    const next: NextWounds = { group: [], left: [] };
    for (let state = 0; state < this.size; state++) {
      const living = this.living[state];
      const g = !living.length ? this.places.length - 1 : first && living.includes(first) ? first : living[0];
      const { wounds } = this.places[g];
      next.group.push(g);
      next.left.push(living.length ? wounds - (this.lostIn(g, state) % wounds) : 0);
    }
    return (this.nextWounds[first] = next);
  }

  private describeStates(): void {
    const { places } = this;
    const all = range(0, places.length - 1);
    const lists = new Map<number, number[]>();
    for (let state = 0; state < this.size; state++) {
      let lost = 0;
      let slain = 0;
      let alive = 0;
      for (let g = 0; g < places.length; g++) {
        const own = this.lostIn(g, state);
        lost += own;
        slain += Math.floor(own / places[g].wounds);
        if (own < places[g].total) alive |= 1 << g;
      }
      this.lost.push(lost);
      this.slain.push(slain);
      if (!lists.has(alive))
        lists.set(
          alive,
          all.filter((g) => alive & (1 << g)),
        );
      this.living.push(lists.get(alive)!);
    }
  }
}
