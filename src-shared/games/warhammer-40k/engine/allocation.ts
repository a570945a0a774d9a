import { binomials, mean, totalChance, type Distribution } from '../../../dice/distribution';
import type { Tally } from './tally';
import type { Band } from './targeting';
import type { Unit } from './unit';
import { addWeighted, noChances, rawDamageIndex, unsavedIndex, type UnitChances } from './unit-chances';

/** What one unsaved wound takes from a model of each group. Its chances may add up to less than 1. */
export class Damage {
  readonly means: number[] = [];
  readonly chances: number[] = [];
  /** The fewest points that can be dealt. */
  readonly least: number[] = [];

  constructor(readonly byGroup: Distribution[]) {
    for (const d of byGroup) {
      this.means.push(mean(d));
      this.chances.push(totalChance(d));
      let least = 0;
      while (least < d.length && d[least] === 0) least++;
      this.least.push(least);
    }
  }
}

/** In place of a save's face: a mortal wound or a Devastating Wound, which no group saves. */
export const MORTAL = 0;

/** Allocates one weapon's wounds: from the unit's chances before them and their tally, gives its chances after. */
export class Allocation {
  private readonly nextGroup: number[];
  private readonly left: number[];

  /** `first` is the group that Precision picks. */
  constructor(
    readonly unit: Unit,
    private readonly damage: Damage,
    private readonly mortalDamage: Damage,
    private readonly savesOn: number[],
    first?: number,
  ) {
    ({ group: this.nextGroup, left: this.left } = unit.nextWoundsFor(first));
  }

  /** The work of resolving one die, in the steps of `BUDGET.steps`. */
  get cost(): number {
    return this.unit.size * (2 + this.damage.byGroup.reduce((most, d) => Math.max(most, d.length), 0));
  }

  /**
   * Adds to `into` the states that this damage leaves, from those of `from` in which a save roll of `face` fails.
   * When the two are one array, those chances are moved: damage only raises a state, so going down meets none twice.
   */
  addFailed(into: UnitChances, from: UnitChances, face: number, { byGroup, means, chances, least }: Damage): void {
    const { nextGroup, savesOn, left: woundsLeft } = this;
    const { strides } = this.unit;
    let unsaved = 0;
    let raw = 0;
    for (let state = nextGroup.length - 1; state >= 0; state--) {
      const p = from[state];
      const g = nextGroup[state];
      if (p === 0 || face >= savesOn[g]) continue;
      if (into === from) into[state] = 0;
      const d = byGroup[g];
      const left = woundsLeft[state];
      const stride = strides[g];
      for (let points = least[g]; points < d.length; points++)
        into[state + (points < left ? points : left) * stride] += p * d[points];
      unsaved += p * chances[g];
      raw += p * means[g];
    }
    into[unsavedIndex(this.unit)] += unsaved;
    into[rawDamageIndex(this.unit)] += raw;
  }

  /** Adds to `into` the states of `from` in which that roll saves, and the totals so far. */
  addSaved(into: UnitChances, from: UnitChances, face: number): void {
    const { size } = this.unit;
    if (face !== MORTAL)
      for (let state = 0; state < size; state++)
        if (face >= this.savesOn[this.nextGroup[state]]) into[state] += from[state];
    for (let i = size; i < from.length; i++) into[i] += from[i];
  }

  /** Resolves one save roll, in place. */
  private step(unitChances: UnitChances, face: number): void {
    this.addFailed(unitChances, unitChances, face, face === MORTAL ? this.mortalDamage : this.damage);
  }

  /**
   * Resolves the last dice, which all show `face`: the sum of each `before[i]` after n of them, times `chance(i, n)`.
   * By Horner's rule, that takes one step for each n, however many there are of `before`.
   */
  private finish(
    before: UnitChances[],
    face: number,
    most: number,
    chance: (i: number, n: number) => number,
  ): UnitChances {
    const total = noChances(this.unit);
    for (let n = most; n >= 0; n--) {
      for (let i = 0; i < before.length; i++) {
        const p = chance(i, n);
        if (p > 0) addWeighted(total, before[i], p);
      }
      if (n) this.step(total, face);
    }
    return total;
  }

  /** For when only the number of unsaved wounds matters: every group saves on the same roll, and all wounds are alike. */
  inAnyOrder(start: UnitChances, { chances }: Tally): UnitChances {
    const total = noChances(this.unit);
    const after = start.slice();
    for (let k = 0; k < chances.length; k++) {
      if (k) this.step(after, MORTAL);
      addWeighted(total, after, chances[k]);
    }
    return total;
  }

  /**
   * For groups with different saves, where the save rolls are resolved from lowest to highest, then Devastating Wounds.
   * The tally's failed saves are the dice that fall in any band.
   */
  lowestRollFirst(start: UnitChances, { chances, stride }: Tally, bands: Band[]): UnitChances {
    const most = Math.min(stride, chances.length) - 1;
    const mostDevastating = Math.floor((chances.length - 1) / stride);
    const chanceAt = (index: number): number => (index < chances.length ? chances[index] : 0);
    // The unit after i dice, given that they all fell in the bands so far.
    let after = [start];
    for (let i = 1; i <= most; i++) {
      after.push(after[i - 1].slice());
      this.step(after[i], bands[0].face);
    }
    let share = bands[0].chance;
    for (let b = 1; b < bands.length; b++) {
      const { face, chance } = bands[b];
      share += chance;
      const inBand = binomials(chance / share);
      if (b === bands.length - 1 && !mostDevastating)
        return this.finish(after, face, most, (i, n) => (i + n > most ? 0 : chances[i + n] * inBand(i + n)[n]));
      const next = after.map(() => noChances(this.unit));
      after.forEach((earlier, i) => {
        const unitChances = earlier.slice();
        for (let n = 0; i + n <= most; n++) {
          if (n) this.step(unitChances, face);
          addWeighted(next[i + n], unitChances, inBand(i + n)[n]);
        }
      });
      after = next;
    }
    return this.finish(after, MORTAL, mostDevastating, (failed, n) => chanceAt(n * stride + failed));
  }
}
