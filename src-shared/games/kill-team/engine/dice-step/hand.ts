// The dice that the retention rules work on, as one integer. A locked normal has been retained already, and a free
// one has not. A fail is counted apart as marked only when a rule asks for its face.
//
//   19    16 15  12 11     8 7    4 3     0
//  | marked | fails | locked | free | crits |
import { assertFits } from '../../../../base/bits';
import { LIMITS } from '../../../../base/limits';
import { resultOf } from './result';

assertFits('A count of dice', LIMITS.attackDice, 4);

/** What one die of each kind adds to a hand. */
export const HAND = { crit: 1, free: 1 << 4, locked: 1 << 8, fail: 1 << 12, marked: 1 << 16 } as const;
/** Every hand is below this. */
export const HANDS = 1 << 20;

export const countOf = (hand: number, kind: number): number => ((hand / kind) | 0) & 15;
export const critsIn = (hand: number): number => hand & 15;
export const normalsIn = (hand: number): number => countOf(hand, HAND.free) + countOf(hand, HAND.locked);
export const failsIn = (hand: number): number => countOf(hand, HAND.fail) + countOf(hand, HAND.marked);
/** The result that a hand comes to as it stands. */
export const resultIn = (hand: number): number => resultOf(critsIn(hand), normalsIn(hand));
