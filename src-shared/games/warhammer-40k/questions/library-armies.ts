// The unit library as units that can be ranked.
import { z } from 'zod';
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import { buildUnit } from '../library/build';
import type { Datasheet, Faction } from '../library/datasheet';
import type { Army } from '../roster/army';
import { orRefusal } from './pairs';
import type { Unranked } from './schema';

export const libraryFilterSchema = z.strictObject({
  factionId: z.string().optional(),
  legends: z.boolean().optional(),
});

export interface LibraryArmies {
  /** One for each datasheet, named for its faction, so that no unit's abilities reach another. */
  armies: Army[];
  unbuilt: Unranked[];
}

export interface HeldDatasheet {
  faction: Faction;
  sheet: Datasheet;
}

/** A datasheet that factions share comes once for each price. A catalogue that only lends it comes last. */
export function datasheetsIn(factions: Faction[]): HeldDatasheet[] {
  const seen = new Set<string>();
  return [...factions]
    .sort((a, b) => Number(a.library ?? false) - Number(b.library ?? false))
    .flatMap((faction) => faction.datasheets.map((sheet) => ({ faction, sheet })))
    .filter(({ faction, sheet: { id, points } }) => {
      const priced = `${id} at ${points}`;
      return !seen.has(faction.library ? id : priced) && seen.add(id).add(priced);
    });
}

/** At its smallest size, with its default wargear. */
export function armyOfOne({ faction, sheet }: HeldDatasheet): Army {
  const { cards, ...unit } = buildUnit(sheet);
  const name = sheet.legends ? `${unit.name} [Legends]` : unit.name;
  // No figure reads the text, which would be most of what is sent between threads.
  const bare = { ...unit, name, ...(cards && { cards: cards.map((card) => ({ ...card, text: '' })) }) };
  return { name: faction.name, game: 'warhammer-40k', edition: faction.edition, units: [bare] };
}

export function libraryArmies(
  { factionId, legends }: z.output<typeof libraryFilterSchema>,
  factions: Faction[],
): LibraryArmies {
  const chosen = factions.filter(({ id }) => factionId === undefined || id === factionId);
  const all = datasheetsIn(chosen);
  const held = all.filter(({ sheet }) => legends || !sheet.legends);
  if (!held.length) {
    const [only] = chosen.length === 1 ? chosen : [];
    const missing = only?.missing.length ? ` It needs ${listed(only.missing)}.` : '';
    throw new InputError(
      `${only?.name ?? 'The unit library'} has ${all.length ? 'only Legends' : 'no'} datasheets.${missing}`,
    );
  }
  const found: LibraryArmies = { armies: [], unbuilt: [] };
  for (const each of held) {
    const army = orRefusal(() => armyOfOne(each));
    if (army instanceof InputError)
      found.unbuilt.push({ name: each.sheet.name, army: each.faction.name, reason: army.message });
    else found.armies.push(army);
  }
  return found;
}
