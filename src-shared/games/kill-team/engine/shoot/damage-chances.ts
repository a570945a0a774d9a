import { addScaled, certain, totalChance, zeros, type Distribution } from '../../../../dice/distribution';
import { leadIn } from '../spent';

/** The chances of a Shoot's damage, kept apart by the limited rules spent (spent.ts). All its parts add up to 1. */
export type DamageChances = { spent: number; chances: Distribution }[];

export const asChances = (damage: number | DamageChances): DamageChances =>
  typeof damage === 'number' ? [{ spent: 0, chances: certain(damage) }] : damage;

/** A new part has room for `length` chances. */
export function partFor(into: DamageChances, spent: number, length = 0): Distribution {
  for (const part of into) if (part.spent === spent) return part.chances;
  return into[into.push({ spent, chances: zeros(length) }) - 1].chances;
}

/** into += p * from, with `spent` spent as well. */
export function addDamage(into: DamageChances, from: DamageChances, p: number, spent = 0): void {
  for (const part of from) addScaled(partFor(into, part.spent | spent, part.chances.length), part.chances, p);
}

/** The damage, whatever was spent. */
export function totalOf(damage: DamageChances): Distribution {
  if (damage.length === 1) return damage[0].chances;
  const total = zeros(0);
  for (const { chances } of damage) addScaled(total, chances, 1);
  return total;
}

/** What settles a last tie: the shooter wants its own limited rules kept and the target's spent, `also` included. */
export function expectedLead(damage: DamageChances, also = 0): number {
  let lead = 0;
  for (const { spent, chances } of damage) if (spent | also) lead += leadIn(spent | also) * totalChance(chances);
  return lead;
}
