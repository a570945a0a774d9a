// The chance of each state of a unit (unit.ts), followed by two expected totals, in one array:
//
//    0         1              size - 1   size + UNSAVED   size + RAW_DAMAGE
//  | unhurt  | ...          | destroyed | unsaved wounds | their damage, overkill included |
//
// Mixing two outcomes by their chances mixes the totals in the same way, so one loop over the array serves for both.
import { zeros } from '../../../dice/distribution';
import type { Unit } from './unit';

export type UnitChances = number[];

const [UNSAVED, RAW_DAMAGE, TOTALS] = [0, 1, 2];

export const noChances = (unit: Unit): UnitChances => zeros(unit.size + TOTALS);
export const unsavedIndex = (unit: Unit): number => unit.size + UNSAVED;
export const rawDamageIndex = (unit: Unit): number => unit.size + RAW_DAMAGE;

/** Gives one of the totals, and leaves it at 0. */
export function take(from: UnitChances, index: number): number {
  const total = from[index];
  from[index] = 0;
  return total;
}

/** into += p * from. */
export function addWeighted(into: UnitChances, from: UnitChances, p: number): void {
  for (let i = 0; i < into.length; i++) into[i] += p * from[i];
}

/** By the one-die re-rolls that the attacker has left. Together they add up to 1. */
export type ChancesByRerolls = Map<number, UnitChances>;

export const chancesAt = (all: ChancesByRerolls, left: number, unit: Unit): UnitChances =>
  all.get(left) ?? all.set(left, noChances(unit)).get(left)!;
