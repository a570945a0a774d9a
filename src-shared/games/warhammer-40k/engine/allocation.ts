import { mean, zeros, type Distribution } from '../../../dice/distribution';
import type { Tally } from './tally';
import type { Standing, Unit } from './unit';

/**
 * The chance of each state of a unit, followed by two running expectations: unsaved wounds, and their damage before
 * any is lost as excess. Every step is linear, so the two simply ride along.
 */
export type Spread = number[];
export const [UNSAVED, RAW, EXTRAS] = [0, 1, 2];

function addTimes(into: Spread, from: Spread, p: number): void {
  for (let i = 0; i < into.length; i++) into[i] += p * from[i];
}

/** One weapon's wounds landing on a unit. */
export class Allocation {
  /** For each state: the group that takes the next wound, and the wounds left on its model. */
  private readonly victim: number[] = [];
  private readonly left: number[] = [];
  private readonly strides: number[];
  private readonly means: number[];
  private scratch: Spread;

  /** `first` is the group that Precision picks, which takes wounds until it is dead. */
  constructor(
    private readonly unit: Unit,
    standings: Standing[],
    private readonly damage: Distribution[],
    private readonly savesOn: number[],
    first: number | undefined,
  ) {
    standings.forEach(({ living }, state) => {
      const g = first !== undefined && living.includes(first) ? first : (living[0] ?? unit.groups.length - 1);
      const { wounds } = unit.groups[g];
      this.victim.push(g);
      this.left.push(living.length ? wounds - (unit.lostIn(g, state) % wounds) : 0);
    });
    this.strides = unit.groups.map((_, g) => unit.strideOf(g));
    this.means = damage.map(mean);
    this.scratch = zeros(unit.size + EXTRAS);
  }

  /** The work in one step. */
  get cost(): number {
    return this.unit.size * (2 + Math.max(...this.damage.map((d) => d.length)));
  }

  /** Resolves one die showing `face`, in place. A face of 0 is a wound that allows no save. */
  private step(spread: Spread, face: number): void {
    const { size } = this.unit;
    const next = this.scratch;
    let unsaved = spread[size + UNSAVED];
    let raw = spread[size + RAW];
    for (let state = 0; state < size; state++) {
      const p = spread[state];
      if (p === 0) continue;
      const g = this.victim[state];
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
      spread[state] = next[state];
      next[state] = 0;
    }
    spread[size + UNSAVED] = unsaved;
    spread[size + RAW] = raw;
  }

  /** When every group needs the same face, the order of the saves is of no account and one count says it all. */
  simple(start: Spread, { chances }: Tally): Spread {
    const total = zeros(start.length);
    const after = start.slice();
    for (let k = 0; k < chances.length; k++) {
      if (k) this.step(after, 0);
      addTimes(total, after, chances[k]);
    }
    return total;
  }

  /**
   * Saves resolved lowest face first. `bands` are the runs of faces that fail against the same groups, lowest first,
   * and the tally counts the dice that fall in any of them. Devastating Wounds come last.
   */
  inOrder(start: Spread, { chances, stride }: Tally, bands: { face: number; chance: number }[]): Spread {
    const most = Math.min(stride, chances.length) - 1;
    // The unit after i dice, given that they all fell in the bands so far.
    let after: Spread[] = [start];
    let share = 0;
    for (const { face, chance } of bands) {
      share += chance;
      const q = chance / share;
      const next: Spread[] = [];
      for (let i = 0; i <= most; i++) next.push(zeros(start.length));
      after.forEach((earlier, i) => {
        const spread = earlier.slice();
        // In logarithms, since a thousand dice would underflow: C(i + n, n) q^n (1 - q)^i.
        let weight = i ? i * Math.log(1 - q) : 0;
        for (let n = 0; i + n <= most; n++) {
          if (n) this.step(spread, face);
          addTimes(next[i + n], spread, Math.exp(weight));
          weight += Math.log((q * (i + n + 1)) / (n + 1));
        }
      });
      after = next;
    }
    const total = zeros(start.length);
    for (let skipped = Math.floor((chances.length - 1) / stride); skipped >= 0; skipped--) {
      this.step(total, 0);
      for (let i = 0; i <= most && skipped * stride + i < chances.length; i++)
        addTimes(total, after[i], chances[skipped * stride + i]);
    }
    return total;
  }
}
