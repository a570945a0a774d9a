import { mean, zeros, type Distribution } from '../../../dice/distribution';
import type { Tally } from './tally';
import type { UnitStatus, Unit } from './unit';
import { addWeighted, noChances, rawDamageIndex, unsavedIndex, type UnitChances } from './unit-chances';

/** Allocates one weapon's wounds: from the unit's chances before them and their tally, gives its chances after. */
export class Allocation {
  /** For each state: the group that takes the next wound, and the wounds left on its model. */
  private readonly nextGroup: number[] = [];
  private readonly left: number[] = [];
  private readonly strides: number[];
  private readonly means: number[];
  private scratch: UnitChances;

  /** `first` is the group that Precision picks, which takes wounds until it is dead. */
  constructor(
    private readonly unit: Unit,
    statuses: UnitStatus[],
    private readonly damage: Distribution[],
    private readonly savesOn: number[],
    first: number | undefined,
  ) {
    statuses.forEach(({ living }, state) => {
      const g = first !== undefined && living.includes(first) ? first : (living[0] ?? unit.groups.length - 1);
      const { wounds } = unit.groups[g];
      this.nextGroup.push(g);
      this.left.push(living.length ? wounds - (unit.lostIn(g, state) % wounds) : 0);
    });
    this.strides = unit.groups.map((_, g) => unit.strideOf(g));
    this.means = damage.map(mean);
    this.scratch = noChances(unit);
  }

  /** The work of resolving one die, in the steps of `BUDGET.steps`. */
  get cost(): number {
    return this.unit.size * (2 + Math.max(...this.damage.map((d) => d.length)));
  }

  /** Resolves one save roll of `face`, in place. A face of 0 fails every save. */
  private step(unitChances: UnitChances, face: number): void {
    const { size } = this.unit;
    const next = this.scratch;
    let unsaved = unitChances[unsavedIndex(this.unit)];
    let raw = unitChances[rawDamageIndex(this.unit)];
    for (let state = 0; state < size; state++) {
      const p = unitChances[state];
      if (p === 0) continue;
      const g = this.nextGroup[state];
      if (face >= this.savesOn[g]) {
        next[state] += p;
        continue;
      }
      const d = this.damage[g];
      const left = this.left[state];
      const stride = this.strides[g];
      for (let points = 0; points < d.length; points++)
        next[state + (points < left ? points : left) * stride] += p * d[points];
      unsaved += p;
      raw += p * this.means[g];
    }
    for (let state = 0; state < size; state++) {
      unitChances[state] = next[state];
      next[state] = 0;
    }
    unitChances[unsavedIndex(this.unit)] = unsaved;
    unitChances[rawDamageIndex(this.unit)] = raw;
  }

  /** For when every group saves on the same roll, so that only the number of unsaved wounds matters. */
  inAnyOrder(start: UnitChances, { chances }: Tally): UnitChances {
    const total = zeros(start.length);
    const after = start.slice();
    for (let k = 0; k < chances.length; k++) {
      if (k) this.step(after, 0);
      addWeighted(total, after, chances[k]);
    }
    return total;
  }

  /**
   * For groups with different saves, where the save rolls are resolved from lowest to highest, then Devastating Wounds.
   * A band is a range of faces that fail against the same groups: with saves of 3+ and 5+, the bands are 1-2 and 3-4.
   * `bands` is in rising order, and the tally's failed saves are the dice that fall in any band.
   */
  lowestRollFirst(
    start: UnitChances,
    { chances, stride }: Tally,
    bands: { face: number; chance: number }[],
  ): UnitChances {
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
      this.step(total, 0);
      for (let i = 0; i <= most && skipped * stride + i < chances.length; i++)
        addWeighted(total, after[i], chances[skipped * stride + i]);
    }
    return total;
  }
}
