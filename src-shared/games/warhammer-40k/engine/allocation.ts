import { sum } from '../../../base/lists';
import { mean, zeros, type Distribution } from '../../../dice/distribution';
import type { Tally } from './tally';
import type { Band } from './targeting';
import type { Unit } from './unit';
import { addWeighted, noChances, rawDamageIndex, unsavedIndex, type UnitChances } from './unit-chances';

/** What one unsaved wound takes from a model of each group. Its chances may add up to less than 1. */
export class Damage {
  readonly means: number[];
  readonly chances: number[];

  constructor(readonly byGroup: Distribution[]) {
    this.means = byGroup.map(mean);
    this.chances = byGroup.map(sum);
  }
}

/** In place of a save's face: a mortal wound or a Devastating Wound, which no group saves. */
export const MORTAL = 0;

/** Allocates one weapon's wounds: from the unit's chances before them and their tally, gives its chances after. */
export class Allocation {
  private readonly nextGroup: number[];
  private readonly left: number[];
  private readonly strides: number[];
  private readonly scratch: UnitChances;

  /** `first` is the group that Precision picks. */
  constructor(
    readonly unit: Unit,
    private readonly damage: Damage,
    private readonly mortalDamage: Damage,
    private readonly savesOn: number[],
    first?: number,
  ) {
    ({ group: this.nextGroup, left: this.left } = unit.nextWoundsFor(first));
    this.strides = unit.groups.map((_, g) => unit.strideOf(g));
    this.scratch = noChances(unit);
  }

  /** The work of resolving one die, in the steps of `BUDGET.steps`. */
  get cost(): number {
    return this.unit.size * (2 + Math.max(...this.damage.byGroup.map((d) => d.length)));
  }

  /** Adds to `into` the states that this damage leaves, from those of `from` in which a save roll of `face` fails. */
  addFailed(into: UnitChances, from: UnitChances, face: number, { byGroup, means, chances }: Damage): void {
    const { nextGroup, savesOn } = this;
    let unsaved = 0;
    let raw = 0;
    for (let state = 0; state < nextGroup.length; state++) {
      const p = from[state];
      const g = nextGroup[state];
      if (p === 0 || face >= savesOn[g]) continue;
      const d = byGroup[g];
      const left = this.left[state];
      const stride = this.strides[g];
      for (let points = 0; points < d.length; points++)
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
    const next = this.scratch;
    this.addSaved(next, unitChances, face);
    this.addFailed(next, unitChances, face, face === MORTAL ? this.mortalDamage : this.damage);
    for (let i = 0; i < next.length; i++) {
      unitChances[i] = next[i];
      next[i] = 0;
    }
  }

  /** For when only the number of unsaved wounds matters: every group saves on the same roll, and all wounds are alike. */
  inAnyOrder(start: UnitChances, { chances }: Tally): UnitChances {
    const total = zeros(start.length);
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
    // The unit after i dice, given that they all fell in the bands so far.
    let after: UnitChances[] = [start];
    let share = 0;
    for (const { face, chance } of bands) {
      share += chance;
      const q = chance / share;
      const next: UnitChances[] = [];
      for (let i = 0; i <= most; i++) next.push(zeros(start.length));
      after.forEach((earlier, i) => {
        const unitChances = earlier.slice();
        // In logarithms, since a thousand dice would underflow: C(i + n, n) q^n (1 - q)^i.
        let weight = i ? i * Math.log(1 - q) : 0;
        for (let n = 0; i + n <= most; n++) {
          if (n) this.step(unitChances, face);
          addWeighted(next[i + n], unitChances, Math.exp(weight));
          weight += Math.log((q * (i + n + 1)) / (n + 1));
        }
      });
      after = next;
    }
    const total = zeros(start.length);
    for (let skipped = Math.floor((chances.length - 1) / stride); skipped >= 0; skipped--) {
      this.step(total, MORTAL);
      for (let i = 0; i <= most && skipped * stride + i < chances.length; i++)
        addWeighted(total, after[i], chances[skipped * stride + i]);
    }
    return total;
  }
}
