// The limited rules that one attack spends, as one integer. Bit i of a half is the i-th of that operative's `limits`.
//
//   23        12 11         0
//  |  defender  |  attacker  |
import { InputError } from '../../../base/errors';
import type { Resources } from '../state';

const BITS = 12;

/** The bit for a limited rule among an operative's own. It is added to `limits` if it is new. */
export function bitFor(limits: string[], id: string): number {
  if (!limits.includes(id) && limits.push(id) > BITS)
    throw new InputError(`${limits.length} limited rules are on; allowed: at most ${BITS} for one operative`);
  return 1 << limits.indexOf(id);
}

/** An operative's own bits, in their place in the whole. */
export const spentBy = (who: number, bits: number): number => bits << (BITS * who);

export const countSpent = (bits: number): number => (bits ? (bits & 1) + countSpent(bits >> 1) : 0);

/** How many more limited rules the defender has spent than the attacker. */
export const leadIn = (spent: number): number => countSpent(spent >> BITS) - countSpent(spent % (1 << BITS));

export function afterSpending(
  resources: Resources,
  { limits, spendsAtOnce }: { limits: string[]; spendsAtOnce: number },
  spent: number,
  who: number,
): Resources {
  const ids = limits.filter((_, i) => (spent | spentBy(who, spendsAtOnce)) & spentBy(who, 1 << i));
  if (!ids.length) return resources;
  const { used, tokens } = resources;
  return { used: { ...used, ...Object.fromEntries(ids.map((id) => [id, (used[id] ?? 0) + 1])) }, tokens };
}
