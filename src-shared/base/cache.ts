const everyCache: { clear(): void }[] = [];

/**
 * Remembers results under a key of two parts. Parts are compared as a Map compares keys, so objects match by identity.
 * The key must cover everything that the result depends on, and any entry may be gone at the next `get`.
 *
 *   const graph = cache.get(rules, dice) ?? cache.set(rules, dice, build(rules, dice));
 *
 * Each entry has a weight, a rough measure of its memory. When the total would pass `limit`, the whole cache is
 * emptied. That is enough, because a job visits its cells in order and seldom needs an old entry again.
 */
export class Cache<A, B, V> {
  private entries = new Map<A, Map<B, V>>();
  private weight = 0;
  /** The first part of the key seldom changes from one `get` to the next. */
  private last: { a: A; row: Map<B, V> } | undefined;

  constructor(private readonly limit: number) {
    everyCache.push(this);
  }

  get(a: A, b: B): V | undefined {
    const { last } = this;
    if (last !== undefined && last.a === a) return last.row.get(b);
    const row = this.entries.get(a);
    if (row) this.last = { a, row };
    return row?.get(b);
  }

  /** Stores `value` and returns it. */
  set(a: A, b: B, value: V, weight = 1): V {
    this.weigh(weight);
    let row = this.entries.get(a);
    if (!row) this.entries.set(a, (row = new Map()));
    row.set(b, value);
    return value;
  }

  /** Adds to the total weight, and empties the cache if it is full. Call it when a stored entry grows. */
  weigh(weight: number): void {
    if (this.weight + weight > this.limit) this.clear();
    this.weight += weight;
  }

  clear(): void {
    // Not `clear()`, after which V8 keeps the old entries until its next full collection.
    if (this.entries.size) this.entries = new Map();
    this.last = undefined;
    this.weight = 0;
  }
}

/** Empties every cache on this thread, so that a test or a benchmark can start cold. */
export function clearCaches(): void {
  for (const cache of everyCache) cache.clear();
}

const ids = new Cache<string, 0, number>(40_000);
let lastId = 0;

/**
 * A text as a number, which a Map finds much faster. Equal numbers mean equal texts, for none is given out twice; a
 * text that has been forgotten gets a new one.
 */
export const idOf = (text: string): number => ids.get(text, 0) ?? ids.set(text, 0, ++lastId);
