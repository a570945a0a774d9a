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

/** A stance's order of endings as one integer, the higher the better. */
export function rankOf(stance: Stance, ending: number, who: number): number {
  const dealt = dealtBy(ending, who);
  const taken = dealtBy(ending, 1 - who);
  if (stance === 'duel')
    return ((killedBy(ending, who) - killedBy(ending, 1 - who)) << 14) + ((dealt - taken) << 6) + dealt;
  return stance === 'defensive' ? dealt - (taken << 6) : (dealt << 6) - taken;
}
