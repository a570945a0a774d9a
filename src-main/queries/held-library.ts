// A query worker's copy of the unit library. Main brings it up to date before any work that reads it.
import type { Faction } from '@shared/games/warhammer-40k/library/datasheet';
import type { Lent } from '../store/factions';
import { unpack } from '../store/packed-faction';

let held = new Map<string, Faction>();
let factions: Faction[] = [];

/** The same list until the library changes, so a cache may know it by identity. */
export const heldFactions = (): Faction[] => factions;

export const heldDigests = (): string[] => [...held.keys()];

export function holdFactions(stored: Lent[]): void {
  if (stored.length === held.size && stored.every(({ body }) => !body)) return;
  held = new Map(stored.map(({ digest, body }) => [digest, body ? unpack(body) : held.get(digest)!]));
  factions = [...held.values()];
}
