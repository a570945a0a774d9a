import { merge, same, type Change } from '../../model/merge';
import { type Reading, type Roster, rostersOf } from '../../games/roster';
import type { ListRead } from '../../games/warhammer-40k/lists/unmatched';
import { freeRosterName, withOwnName } from './names';
import type { StoredRoster } from './stored';
import type { RosterMember } from '../../model/game';

/** The name of the roster that pasted cells give, when they name no team. */
export const PASTED = 'Pasted cells';

/** What was read, and the extensions of the files that held it. */
export interface Arrival extends Reading {
  kinds: string[];
  /** The stored roster that this is another reading of. */
  rosterId?: number;
}

/** A roster as one import read it. */
export type Edition = NonNullable<StoredRoster['imported']>;

export interface Imported {
  id: number;
  name: string;
  outcome: 'new' | 'updated' | 'unchanged';
  changes: Change[];
  /** What arrived, when it was set aside because the stored roster is from a later revision. */
  older?: Edition;
  /** The list that it was read from, if a name in it was not found or was picked. */
  list?: ListRead;
}

/** What is known of a faction of the unit library without reading its datasheets. */
export interface FactionSummary {
  id: string;
  name: string;
  revision: number;
  datasheets: number;
  /** The catalogues that it links to and that were not imported with it. */
  missing: string[];
}

export interface ImportedFaction extends FactionSummary {
  /** It is set aside when the stored one is more complete. */
  outcome: Imported['outcome'] | 'set aside';
  /** When it took the place of a later revision. */
  replacedRevision?: number;
}

export interface ImportReport {
  rosters: Imported[];
  factions?: ImportedFaction[];
  warnings: string[];
  failed?: number;
  /** When it was made. */
  at?: string;
}

/** Without its ties to an import, so that a later one cannot take it for the same team. */
export const uncatalogued = <T extends object>(part: T): T =>
  JSON.parse(
    JSON.stringify(part, (key, value) =>
      typeof value === 'string' && ['catalogue', 'importedAs'].includes(key) ? undefined : value,
    ),
  );

/** A roster of the user's own, which no import will touch. It keeps its team. */
export const copyOf = (roster: Roster): Roster => rostersOf(roster).asCopy?.(roster) ?? uncatalogued(roster);

export const membersOf = (roster: Roster): RosterMember[] => rostersOf(roster).membersOf(roster);

export const catalogueOf = (roster: Roster): string | undefined => rostersOf(roster).catalogueOf?.(roster);

/** A friend's roster may have the same name, but will not have the same operatives. */
export function isNamesake(a: Roster, b: Roster): boolean {
  if (a.name !== b.name || a.game !== b.game) return false;
  const names = new Set(membersOf(a).map(({ name }) => name));
  return membersOf(b).some(({ name }) => names.has(name));
}

/** Whether two rosters differ in nothing but their names. */
export const playsAlike = (a: Roster, b: Roster): boolean => same({ ...a, name: b.name }, b);

/** The roster that a run's or a note's copy was taken from, known again by its catalogue or by a name that it has had. */
export function sourceOf<T extends { roster: Roster; saved?: { body: StoredRoster } }>(
  held: Roster,
  entries: T[],
): T | undefined {
  const catalogue = catalogueOf(held);
  const named = entries.filter(({ roster }) => isNamesake(roster, held));
  const renamed = entries.filter(
    ({ roster, saved }) =>
      saved?.body.formerNames?.includes(held.name) && isNamesake({ ...roster, name: held.name }, held),
  );
  const ofTeam = entries.filter(({ roster }) => catalogue !== undefined && catalogueOf(roster) === catalogue);
  const likely = [...named, ...renamed, ...ofTeam];
  return likely.find(({ roster }) => playsAlike(roster, held)) ?? likely[0];
}

function isEarlier({ imported }: StoredRoster, roster: Roster, kinds: string[]): boolean {
  if (imported?.original.game !== roster.game) return false;
  const { original } = imported;
  const [was, now] = [original, roster].map(catalogueOf);
  if (was || now) return was === now;
  // Every nameless paste has the same name, which says nothing of what it holds.
  if (roster.name === PASTED) return same(original, roster);
  return isNamesake(original, roster) && imported.kinds.some((kind) => kinds.includes(kind));
}

/** An imported roster brought to another edition, with the user's edits kept. */
export function withEdition(body: StoredRoster, imported: Edition): { body: StoredRoster; changes: Change[] } {
  const mergeRoster = rostersOf(body.roster).merge ?? merge;
  const { merged, changes } = mergeRoster(body.imported!.original, body.roster, imported.original);
  return { body: { roster: merged, imported }, changes };
}

/** Adds each roster that arrived, or updates its earlier import. `save` gives the id, and `at` is the time now. */
export function shelve(
  stored: { id: number; name: string; body: StoredRoster }[],
  { rosters, warnings, failed, copies, revisions, kinds, lists, rosterId }: Arrival,
  save: (body: StoredRoster, id?: number) => number,
  at?: string,
): ImportReport {
  const unclaimed = new Set(stored);
  const named: { id?: number; name: string }[] = [...stored];
  const shelveOne = (original: Roster): Imported => {
    const isCopy = copies?.includes(original);
    const earlier = [...unclaimed].find(({ id, body }) =>
      rosterId ? id === rosterId && body.imported : !isCopy && isEarlier(body, original, kinds),
    );
    const catalogue = catalogueOf(original);
    const revision = catalogue ? revisions?.[catalogue] : undefined;
    const imported = { original, kinds: isCopy ? [] : kinds, revision, at };
    if (!earlier) {
      const name = freeRosterName(original.name, named);
      named.push({ name });
      return { id: save({ roster: { ...original, name }, imported }), name, outcome: 'new', changes: [] };
    }
    unclaimed.delete(earlier);
    const { id, body: held } = earlier;
    const before = held.imported!;
    const next = rostersOf(original).nextEdition?.(before.original, original) ?? original;
    const edition = {
      ...imported,
      ...(rosterId && { kinds: before.kinds }),
      original: next,
      at: same(before.original, next) ? before.at : at,
      revision: revision ?? before.revision,
    };
    if (revision && revision < (before.revision ?? 0))
      return { id, name: held.roster.name, outcome: 'unchanged', changes: [], older: edition };
    const { body: merged, changes } = withEdition(held, edition);
    const body = withOwnName(
      held,
      merged,
      named.filter((other) => other.id !== id),
    );
    named.push({ id, name: body.roster.name });
    return { id: save(body, id), name: body.roster.name, outcome: changes.length ? 'updated' : 'unchanged', changes };
  };
  const withList = (roster: Roster): Imported => {
    const list = lists?.find((each) => each.roster === roster)?.list;
    return { ...shelveOne(roster), ...(list && (list.unmatched.length || Object.keys(list.picks).length) && { list }) };
  };
  return { rosters: rosters.map(withList), warnings, failed, at };
}

/** A report after one of its lists was read again. That list's own line and notes are replaced. */
export function withReread(report: ImportReport, { rosters: [again], warnings }: ImportReport): ImportReport {
  const before = report.rosters.find(({ id }) => id === again.id);
  // To its reader it is still the one import, so a new roster stays new.
  const line = before?.outcome === 'new' ? { ...again, outcome: before.outcome, changes: [] } : again;
  return {
    ...report,
    rosters: report.rosters.map((each) => (each === before ? line : each)),
    warnings: [...report.warnings.filter((warning) => !warning.startsWith(`${before?.list?.place}: `)), ...warnings],
  };
}
