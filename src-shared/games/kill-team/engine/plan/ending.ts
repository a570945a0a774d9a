/**
 * The node at which an attack ends: the attacker's and the defender's wounds left, the limited rules spent (spent.ts),
 * and bit 1 or 2 if a success damaged the attacker or the defender.
 */
export type Ending = (woundsA: number, woundsB: number, spent: number, hurt: number) => number;
