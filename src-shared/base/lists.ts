/** `from` to `to`, both included. */
export function range(from: number, to: number, step = 1): number[] {
  const list: number[] = [];
  for (let value = from; value <= to; value += step) list.push(value);
  return list;
}

export function sum(values: Iterable<number>): number {
  const list = Array.isArray(values) ? values : [...values];
  let total = 0;
  // An iterator would box each fraction, and this is in the solvers' inner loops.
  for (let i = 0; i < list.length; i++) total += list[i];
  return total;
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

/** The first item with the highest score. */
export function maxBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let top = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > top) [best, top] = [item, value];
  }
  return best;
}

/** Every way to take one item from each list. The last list changes fastest. */
export function product<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>((heads, list) => heads.flatMap((head) => list.map((item) => [...head, item])), [[]]);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The items' names, with repeats numbered so that they can be told apart: "Gunner", "Gunner (2)". */
export function numberNamesakes<T extends { name: string }>(items: T[]): string[] {
  const seen = new Map<string, number>();
  return items.map(({ name }) => {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return seen.get(name) === 1 ? name : `${name} (${seen.get(name)})`;
  });
}

/** "Elite", or "Elite 2" when that is taken. */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  for (let n = 2; taken.has(free); n++) free = `${name.slice(0, 190)} ${n}`;
  return free;
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
