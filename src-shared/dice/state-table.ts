/** Numbers the states it meets, where a state is two non-negative 32-bit integers. Open addressing on a typed array. */
export class StateTable {
  size = 0;
  /** Three entries a slot: the two halves of the state, then its number plus one. */
  private slots: Int32Array;
  private mask: number;

  /** `room` is a power of two. */
  constructor(room = 64) {
    this.slots = new Int32Array(3 * room);
    this.mask = room - 1;
  }

  /** The state's number, or -1. */
  find(a: number, b: number): number {
    return this.slots[this.slotOf(a, b) + 2] - 1;
  }

  /** Numbers a state that is not yet in the table. */
  add(a: number, b: number): number {
    return this.set(a, b, this.size) - 1;
  }

  /** The same with a number of the caller's, not negative. Returns how many states there now are. */
  set(a: number, b: number, value: number): number {
    if (this.size * 3 > this.mask * 2) this.grow();
    this.put(a, b, value + 1);
    return ++this.size;
  }

  private slotOf(a: number, b: number): number {
    const { slots, mask } = this;
    let hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    for (let slot = (hash ^ (hash >>> 13)) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * 3;
      if (slots[at + 2] === 0 || (slots[at] === a && slots[at + 1] === b)) return at;
    }
  }

  private put(a: number, b: number, entry: number): void {
    const at = this.slotOf(a, b);
    this.slots[at] = a;
    this.slots[at + 1] = b;
    this.slots[at + 2] = entry;
  }

  private grow(): void {
    const old = this.slots;
    // Small tables are the common ones, and growing is much of their cost.
    const factor = this.mask < 4095 ? 8 : 2;
    this.slots = new Int32Array(old.length * factor);
    this.mask = (this.mask + 1) * factor - 1;
    for (let at = 0; at < old.length; at += 3) if (old[at + 2]) this.put(old[at], old[at + 1], old[at + 2]);
  }
}
