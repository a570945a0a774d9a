// How a fight with no rolls left ends, as one integer, so that two parts of an ending can simply be added.
//
//       13          12      11             6 5              0
//  | B has killed | A has killed | damage B deals | damage A deals |
import { assertFits } from '../../../../base/bits';
import { LIMITS } from '../../../../base/limits';
import type { Stance } from '../../schema';

assertFits('Wounds', LIMITS.wounds, 6);

export const dealing = (who: number, damage: number): number => damage << (6 * who);
export const killing = (who: number): number => 1 << (12 + who);
export const dealtBy = (ending: number, who: number): number => (ending >> (6 * who)) & 63;
export const killedBy = (ending: number, who: number): number => (ending >> (12 + who)) & 1;

const BITS = 14;

/** A stance's order of endings, as what each wound dealt, each wound taken and a kill without dying add to a rank. */
const WEIGHTS: Record<Stance, number[]> = {
  duel: [65, -64, 1 << 14],
  aggressive: [64, -1, 0],
  strike: [64, -1, 0],
  defensive: [1, -64, 0],
};

/**
 * One fighter's order of endings. A ranked ending has its rank above it, so the larger of two is the better, and its
 * parts can still be added. Endings that rank alike are the same ending.
 */
export class EndingOrder {
  /** The ranked parts. */
  readonly dealt: number;
  readonly taken: number;
  readonly kill: number;
  readonly death: number;

  /** The same by fighter, which is quicker to apply. */
  private readonly dealtByA: number;
  private readonly dealtByB: number;
  private readonly killByA: number;
  private readonly killByB: number;

  constructor(stance: Stance, who: number) {
    const [dealt, taken, kill] = WEIGHTS[stance];
    this.dealt = (dealt << BITS) + dealing(who, 1);
    this.taken = (taken << BITS) + dealing(1 - who, 1);
    this.kill = (kill << BITS) + killing(who);
    this.death = (-kill << BITS) + killing(1 - who);
    [this.dealtByA, this.dealtByB] = who ? [this.taken, this.dealt] : [this.dealt, this.taken];
    [this.killByA, this.killByB] = who ? [this.death, this.kill] : [this.kill, this.death];
  }

  ranked(ending: number): number {
    const damage = Math.imul(dealtBy(ending, 0), this.dealtByA) + Math.imul(dealtBy(ending, 1), this.dealtByB);
    return (damage + Math.imul(killedBy(ending, 0), this.killByA) + Math.imul(killedBy(ending, 1), this.killByB)) | 0;
  }
}

export const WORST = -(1 << 30);
export const unranked = (ranked: number): number => ranked & ((1 << BITS) - 1);
