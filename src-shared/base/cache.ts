/** The entries whose keys start alike. */
interface Row<A, B, V> {
  a: A;
  values: Map<B, V>;
  weight: number;
}

/**
 * Remembers results under a key of two parts. Parts are compared as a Map compares keys, so objects match by identity.
 * The key must cover everything that the result depends on, and any entry may be gone at the next `get`.
 *
 *   const graph = cache.get(rules, dice) ?? cache.set(rules, dice, build(rules, dice));
 *
 * Each entry has a weight, a rough measure of its memory. When the total would pass `limit`, all but the row in use are
 * dropped. That is enough, because a job visits its cells in order and seldom needs an old entry again.
 */
export class LocalCache<A, B, V> {
  private rows = new Map<A, Row<A, B, V>>();
  private weight = 0;
  /** The first part of the key seldom changes from one `get` to the next. */
  private last: Row<A, B, V> | undefined;

  constructor(
    private readonly limit: number,
    private readonly onDrop?: (value: V) => void,
  ) {}

  get(a: A, b: B): V | undefined {
    return this.rowOf(a)?.values.get(b);
  }

  /** Stores `value` and returns it. */
  set(a: A, b: B, value: V, weight = 1): V {
    this.makeRoom(weight);
    let row = this.rowOf(a);
    if (!row) this.rows.set(a, (row = this.last = { a, values: new Map(), weight: 0 }));
    row.values.set(b, value);
    row.weight += weight;
    return value;
  }

  /** Call it when the entry that was last used grows. */
  weigh(weight: number): void {
    this.makeRoom(weight);
    if (this.last) this.last.weight += weight;
  }

  clear(): void {
    if (this.weight || this.rows.size) this.keepOnly(undefined);
  }

  private rowOf(a: A): Row<A, B, V> | undefined {
    const { last } = this;
    return last !== undefined && last.a === a ? last : (this.last = this.rows.get(a));
  }

  private makeRoom(weight: number): void {
    const { last, limit } = this;
    if (this.weight + weight > limit) this.keepOnly(last && last.weight + weight <= limit / 2 ? last : undefined);
    this.weight += weight;
  }

  private keepOnly(kept: Row<A, B, V> | undefined): void {
    const { onDrop } = this;
    if (onDrop) for (const row of this.rows.values()) if (row !== kept) row.values.forEach((value) => onDrop(value));
    // Not `clear()`, after which V8 keeps the old entries until its next full collection.
    this.rows = new Map();
    if (kept) this.rows.set(kept.a, kept);
    this.last = kept;
    this.weight = kept?.weight ?? 0;
  }
}

const everyCache: { clear(): void }[] = [];

/** One that lasts as long as its thread. A cache that should go with its owner must be a LocalCache. */
export class Cache<A, B, V> extends LocalCache<A, B, V> {
  constructor(limit: number, onDrop?: (value: V) => void) {
    super(limit, onDrop);
    everyCache.push(this);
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

/** Does `work` once for each object, and remembers the result while that lives. Neither may be changed in place. */
export function onceEach<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => results.get(key) ?? (results.has(key) ? results : results.set(key, work(key))).get(key)!;
}
