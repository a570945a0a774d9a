import { Cache } from './cache';

const [LIST, OBJECT, END] = [Symbol('list'), Symbol('object'), Symbol('end')];

/** A node of a trie. Most have one child, which needs no Map. */
export interface Slot<V> {
  value: V | undefined;
  key: unknown;
  first: Slot<V> | undefined;
  others: Map<unknown, Slot<V>> | undefined;
}

const emptySlot = <V>(key: unknown): Slot<V> => ({ value: undefined, key, first: undefined, others: undefined });

/**
 * A bounded cache whose keys are plain data, compared by content. A look-up walks a trie of the keys and values in
 * order, so unlike JSON it builds no text, leaves nothing out and converts nothing.
 */
export class ByContent<V> {
  private readonly roots: Cache<0, 0, Slot<V>>;

  /** `limit` counts the keys and values held. */
  constructor(limit: number) {
    this.roots = new Cache(limit);
  }

  /** The place for a value under `data`, or under the key of `from` and then `data`. Throws unless it is plain data. */
  slotOf(data: unknown, from = this.roots.get(0, 0) ?? this.roots.set(0, 0, emptySlot(END))): Slot<V> {
    if (typeof data === 'function' || typeof data === 'symbol') throw new TypeError('not plain data');
    if (typeof data !== 'object' || data === null) return this.child(from, data);
    let slot = this.child(from, Array.isArray(data) ? LIST : OBJECT);
    if (Array.isArray(data)) for (let i = 0; i < data.length; i++) slot = this.slotOf(data[i], slot);
    else if (Object.getPrototypeOf(data) !== Object.prototype) throw new TypeError('not plain data');
    else for (const key in data) slot = this.slotOf((data as Record<string, unknown>)[key], this.child(slot, key));
    return this.child(slot, END);
  }

  /** The same for a key that is no object, from a given place. */
  child(parent: Slot<V>, key: unknown): Slot<V> {
    const { first } = parent;
    const known = first && first.key === key ? first : parent.others?.get(key);
    if (known) return known;
    const slot = emptySlot<V>(key);
    this.roots.weigh(1);
    if (first) (parent.others ??= new Map()).set(key, slot);
    else parent.first = slot;
    return slot;
  }
}
