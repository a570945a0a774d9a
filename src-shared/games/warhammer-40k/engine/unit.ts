import { sum } from '../../../base/lists';
import type { Group } from '../schema';

/** How a unit stands at one state. */
export interface Standing {
  lost: number;
  slain: number;
  /** The living groups, in allocation order. */
  living: number[];
}

/**
 * The states that a unit can be in. Wounds are lost along a line of groups, so one number would do, but Precision can
 * hurt a character out of turn: then each character group is a line of its own, and a state counts along every line.
 */
export class Unit {
  readonly size: number;
  /** For each group: the worth of one wound on its line, the length of that line, and where on it the group starts. */
  private readonly places: { stride: number; span: number; start: number }[] = [];

  constructor(
    readonly groups: Group[],
    precise: boolean,
  ) {
    const all = groups.map((_, g) => g);
    const apart = all.filter((g) => precise && groups[g].character);
    let stride = 1;
    for (const line of [all.filter((g) => !apart.includes(g)), ...apart.map((g) => [g])]) {
      const span = sum(line.map((g) => this.woundsOf(g))) + 1;
      line.forEach(
        (g, i) =>
          (this.places[g] = { stride, span, start: sum(line.slice(0, i).map((earlier) => this.woundsOf(earlier))) }),
      );
      stride *= span;
    }
    this.size = stride;
  }

  /** How far one wound on a group moves the state. */
  strideOf(g: number): number {
    return this.places[g].stride;
  }

  lostIn(g: number, state: number): number {
    const { stride, span, start } = this.places[g];
    return Math.max(0, Math.min(this.woundsOf(g), (Math.floor(state / stride) % span) - start));
  }

  standing(state: number): Standing {
    const standing: Standing = { lost: 0, slain: 0, living: [] };
    this.groups.forEach(({ wounds }, g) => {
      const lost = this.lostIn(g, state);
      standing.lost += lost;
      standing.slain += Math.floor(lost / wounds);
      if (lost < this.woundsOf(g)) standing.living.push(g);
    });
    return standing;
  }

  /** The highest among the non-characters left, else among the characters. A dead unit counts as its last group. */
  toughness(living: number[]): number {
    const left = living.length ? living.map((g) => this.groups[g]) : this.groups.slice(-1);
    const rank = left.some(({ character }) => !character) ? left.filter(({ character }) => !character) : left;
    return Math.max(...rank.map(({ toughness }) => toughness));
  }

  private woundsOf(g: number): number {
    return this.groups[g].models * this.groups[g].wounds;
  }
}
