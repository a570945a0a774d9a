import { unique } from '../base/lists';
import { nameSchema } from '../base/check';

type Fields = Record<string, unknown>;
type Named = Fields & { name: string; importedAs?: string };

/** An item that the user has renamed keeps its first name in `importedAs`, by which the next import finds it. */
export const namedShape = { name: nameSchema, importedAs: nameSchema.optional() };

export function renamed<T extends { name: string; importedAs?: string }>(item: T, name: string): T {
  const first = item.importedAs ?? item.name;
  return { ...item, name, importedAs: first === name ? undefined : first };
}

/** One difference between two imports. A whole operative, unit or weapon that came or went has no `field`. */
export interface Change {
  /** The names of the list items that lead to it: an operative, then its weapon. */
  names: string[];
  /** The keys below the last of those, such as `['rules', 'lethal']`. */
  field: string[];
  from: unknown;
  to: unknown;
  /** Present when the user had edited the same thing, and their value was kept. */
  kept?: { value: unknown };
}

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isNamedList = (value: unknown): value is Named[] =>
  Array.isArray(value) && value.every((item) => isFields(item) && typeof item.name === 'string');
const keysOf = (...all: Fields[]): string[] => unique(all.flatMap(Object.keys));
const isBlank = (value: unknown): boolean =>
  value === undefined || (typeof value === 'object' && Object.values(value ?? {}).every(isBlank));

/** Deep equality that ignores the order of keys, and treats an empty list or object as missing. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b || (isBlank(a) && isBlank(b))) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => same(item, b[i]));
  return isFields(a) && isFields(b) && keysOf(a, b).every((key) => same(a[key], b[key]));
}

const firstName = ({ name, importedAs }: Named): string => importedAs ?? name;

function namesSharedIn(items: Named[]): string[] {
  return items.map(firstName).filter((name, i, all) => all.indexOf(name) < i);
}

/** Keys items by name. Where a name is shared, the type (ranged or melee) tells them apart, and then their order. */
function byIdentity(items: Named[], shared: Set<string>): Map<string, Named> {
  const found = new Map<string, Named>();
  for (const item of items) {
    let key = JSON.stringify([firstName(item), shared.has(firstName(item)) && item.type]);
    while (found.has(key)) key += '+';
    found.set(key, item);
  }
  return found;
}

/**
 * A three-way merge: applies what changed from `original` to `update` to the user's `edited` copy. Where both changed
 * the same thing, the user's edit wins. Lists of named items are matched by name.
 */
export function merge<T>(original: T, edited: T, update: T): { merged: T; changes: Change[] } {
  const changes: Change[] = [];

  function whole(from: unknown, mine: unknown, to: unknown, names: string[], field: string[]): unknown {
    if (same(from, to)) return mine;
    const isKept = !same(mine, from) && !same(mine, to);
    changes.push({ names, field, from, to, ...(isKept && { kept: { value: mine } }) });
    return isKept ? mine : to;
  }

  function list(lists: Named[][], names: string[]): unknown[] {
    const shared = new Set(lists.flatMap(namesSharedIn));
    const [from, mine, to] = lists.map((items) => byIdentity(items, shared));
    return unique([...to.keys(), ...mine.keys(), ...from.keys()]).flatMap((key) => {
      const [a, b, c] = [from.get(key), mine.get(key), to.get(key)];
      // What the user removed stays removed, and changes to its stats are not reported.
      if (a && !b) return [];
      const item = (a && c ? walk : whole)(a, b, c, [...names, (b ?? a ?? c)!.name], []);
      return item ? [item] : [];
    });
  }

  function walk(from: unknown, mine: unknown, to: unknown, names: string[], field: string[]): unknown {
    if (same(from, to)) return mine;
    const lists = [from ?? [], mine ?? [], to ?? []];
    if (lists.every(isNamedList)) return list(lists, names);
    const objects = [from ?? {}, mine ?? {}, to ?? {}];
    if (!objects.every(isFields)) return whole(from, mine, to, names, field);
    const [a, b, c] = objects;
    return Object.fromEntries(
      keysOf(b, c, a)
        .map((key) => [key, walk(a[key], b[key], c[key], names, [...field, key])])
        .filter(([, value]) => value !== undefined),
    );
  }

  return { merged: walk(original, edited, update, [], []) as T, changes };
}
