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

/** One fighter's order of endings. Those that rank alike are the same ending. */
export class EndingOrder {
  private readonly byA: number;
  private readonly byB: number;
  private readonly killByA: number;

  constructor(stance: Stance, who: number) {
    const weights = WEIGHTS[stance];
    this.byA = weights[who];
    this.byB = weights[1 - who];
    this.killByA = who ? 0 - weights[2] : weights[2];
  }

  /** An ending with its rank above it, so that the larger of two is the better. */
  ranked(ending: number): number {
    const kills = killedBy(ending, 0) - killedBy(ending, 1);
    const rank = Math.imul(this.byA, dealtBy(ending, 0)) + Math.imul(this.byB, dealtBy(ending, 1));
    return ((rank + Math.imul(this.killByA, kills)) << BITS) | ending;
  }
}

export const WORST = -(1 << 30);
export const unranked = (ranked: number): number => ranked & ((1 << BITS) - 1);
