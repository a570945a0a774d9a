const everyCache: { clear(): void }[] = [];

/** A bounded memo with a two-part key. When full it starts afresh: cells come in order, so old entries are cold. */
export class Cache<A, B, V> {
  private readonly entries = new Map<A, Map<B, V>>();
  private weight = 0;

  constructor(private readonly limit: number) {
    everyCache.push(this);
  }

  get(a: A, b: B): V | undefined {
    return this.entries.get(a)?.get(b);
  }

  set(a: A, b: B, value: V, weight = 1): V {
    this.weigh(weight);
    let row = this.entries.get(a);
    if (!row) this.entries.set(a, (row = new Map()));
    row.set(b, value);
    return value;
  }

  /** Accounts for an entry that has grown since it was set. */
  weigh(weight: number): void {
    if (this.weight + weight > this.limit) this.clear();
    this.weight += weight;
  }

  clear(): void {
    this.entries.clear();
    this.weight = 0;
  }
}

export function clearCaches(): void {
  for (const cache of everyCache) cache.clear();
}
