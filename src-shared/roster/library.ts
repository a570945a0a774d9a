import type { Body, Saved } from '../documents';
import type { ArmyUnit } from './army';
import { merge, same, type Change } from './merge';
import type { Operative, Reading, Roster } from './roster';

/** The name of the roster that pasted cells give, when they name no team. */
export const PASTED = 'Pasted cells';

/** What was read, and the extensions of the files that held it. */
export interface Arrival extends Reading {
  kinds: string[];
}

export interface Imported {
  id: number;
  name: string;
  outcome: 'new' | 'updated' | 'unchanged';
  changes: Change[];
}

export interface ImportReport {
  rosters: Imported[];
  warnings: string[];
  failed?: number;
}

/** "Elite", or "Elite 2" when that is taken. */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = `${name.slice(0, 190)} ${n}`;
  return free;
}

/** Without its ties to an import, so that a later one cannot take it for the same team. */
export const uncatalogued = <T extends object>(part: T): T =>
  JSON.parse(
    JSON.stringify(part, (key, value) =>
      typeof value === 'string' && ['catalogue', 'importedAs'].includes(key) ? undefined : value,
    ),
  );

export const membersOf = (roster: Roster): (Operative | ArmyUnit)[] =>
  roster.game === 'kill-team' ? roster.operatives : roster.units;

/** A friend's roster may have the same name, but will not have the same operatives. */
export function isNamesake(a: Roster, b: Roster): boolean {
  if (a.name !== b.name || a.game !== b.game) return false;
  const names = new Set(membersOf(a).map(({ name }) => name));
  return membersOf(b).some(({ name }) => names.has(name));
}

function isEarlier({ imported }: Body<'roster'>, roster: Roster, kinds: string[]): boolean {
  if (imported?.original.game !== roster.game) return false;
  const { original } = imported;
  const [was, now] = [original, roster].map((each) => (each.game === 'kill-team' ? each.catalogue : undefined));
  if (was || now) return was === now;
  // Every nameless paste has the same name, which says nothing of what it holds.
  if (roster.name === PASTED) return same(original, roster);
  return isNamesake(original, roster) && imported.kinds.some((kind) => kinds.includes(kind));
}

/** Adds each roster that arrived, or updates its earlier import. `save` gives the id. */
export function shelve(
  stored: Saved<'roster'>[],
  { rosters, warnings, failed, copies, kinds }: Arrival,
  save: (body: Body<'roster'>, id?: number) => number,
): ImportReport {
  const unclaimed = new Set(stored);
  const named: { name: string }[] = [...stored];
  const shelveOne = (original: Roster): Imported => {
    const isCopy = copies?.includes(original);
    const earlier = isCopy ? undefined : [...unclaimed].find(({ body }) => isEarlier(body, original, kinds));
    const imported = { original, kinds: isCopy ? [] : kinds };
    if (!earlier) {
      const name = freeName(original.name, named);
      named.push({ name });
      return { id: save({ roster: { ...original, name }, imported }), name, outcome: 'new', changes: [] };
    }
    unclaimed.delete(earlier);
    const { merged, changes } = merge(earlier.body.imported!.original, earlier.body.roster, original);
    const id = save({ roster: merged, imported }, earlier.id);
    return { id, name: merged.name, outcome: changes.length ? 'updated' : 'unchanged', changes };
  };
  return { rosters: rosters.map(shelveOne), warnings, failed };
}
