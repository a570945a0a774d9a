import { unique } from '@shared/lists';
import type { Roster } from '@shared/roster/roster';

export interface Contents {
  operatives: string[];
  weapons: string[];
  unmodelled: string[];
}

/** The names in a roster, for searches and reports. */
export function contentsOf({ operatives, equipment = [] }: Roster): Contents {
  const weapons = [...operatives.flatMap((operative) => operative.weapons), ...equipment];
  return {
    operatives: operatives.map(({ name }) => name),
    weapons: weapons.map(({ name }) => name),
    unmodelled: unique([...operatives, ...weapons].flatMap(({ unmodelled }) => unmodelled ?? [])),
  };
}

export function hasWords(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
