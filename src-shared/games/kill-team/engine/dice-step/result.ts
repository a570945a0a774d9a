// What a dice step ends on, as one integer. `cursed` counts the dice that Curse of Rot turned into damage, and
// `spent` is the roller's limited rules that the step used (spent.ts).
//
//   23    12 11     8 7       4 3     0
//  | spent  | cursed | normals | crits |
import { assertFits } from '../../../../base/bits';
import { LIMITS } from '../../../../base/limits';

assertFits('A count of dice', LIMITS.attackDice, 4);

export const resultOf = (crits: number, normals: number, cursed = 0): number => crits | (normals << 4) | (cursed << 8);
export const critsOf = (result: number): number => result & 15;
export const normalsOf = (result: number): number => (result >> 4) & 15;
export const cursedOf = (result: number): number => (result >> 8) & 15;
export const withSpent = (result: number, spent: number): number => result | (spent << 12);
export const spentOf = (result: number): number => result >> 12;
/** The result with its crits and normals alone. */
export const successesOf = (result: number): number => result & 0xff;

/** How many sets of crits and normals there are of up to so many dice. */
export const setsUpTo = (dice: number): number => ((dice + 1) * (dice + 2)) / 2;
const SETS = Uint16Array.from({ length: 256 }, (_, set) => setsUpTo(critsOf(set) + normalsOf(set) - 1) + critsOf(set));
/** A result's successes as an index with no gaps. Those of up to n dice are the first `setsUpTo(n)`. */
export const setOf = (result: number): number => SETS[result & 0xff];
