// How release 1.0 numbered a matchup's rows and columns, which it did not store. Its cells can be read in no other way,
// so nothing in this folder may follow a change to the rules, the rosters or the matchups.
import type { Place } from '@shared/analysis/matchup/mapping';

export type Rules = Record<string, unknown>;

/** A place that has no number yet. Those with equal profiles, as JSON, share one. */
export interface Entry extends Omit<Place, 'position'> {
  profile: object;
}

/** Numbers the profiles as they come in `order`. */
export function numbered(entries: Entry[], order = entries): Place[] {
  const keys = new Set(order.map(({ profile }) => JSON.stringify(profile)));
  const positions = new Map([...keys].map((key, position) => [key, position]));
  return entries.map(({ profile, ...place }) => ({ ...place, position: positions.get(JSON.stringify(profile))! }));
}

export const words = (text: string): string[] => text.trim().split(/\s+/);

const LOWEST = words('lethal hardy feelNoPain criticalHit');
const HIGHEST = words(`accurate cover piercing piercingCrits devastating saintlyRelics feelNoPainFrom
  blast cleave melta reduceDamage`);
const ADDED = words('autoCrits balanced normsToCrits changeNormsToCrits failsToNorms retainFailsAsNorms');

function stacked(key: string, held: unknown, added: unknown): unknown {
  const [a, b] = [held, added].map(Number);
  if (LOWEST.includes(key)) return Math.min(a, b);
  if (HIGHEST.includes(key)) return Math.max(a, b);
  if (ADDED.includes(key)) return Math.min(12, a + b);
  if (key === 'assists') return Math.min(4, a + b);
  return key === 'anti' ? { ...(held as object), ...(added as object) } : added;
}

/** The two games' rules agree wherever they share a key that affects the dice. */
export function merged(held: Rules = {}, added: Rules = {}): Rules {
  const rules = { ...held };
  for (const [key, value] of Object.entries(added)) {
    if (value) rules[key] = rules[key] ? stacked(key, rules[key], value) : value;
  }
  return rules;
}
