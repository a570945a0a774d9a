import { assertFits } from '../base/bits';
import { BUDGET } from '../base/limits';

assertFits("A state's number", Math.max(BUDGET.diceStates, BUDGET.fightStates, BUDGET.smallFightStates) + 1, 31);

/**
 * A map from a solver's state, packed into two non-negative 32-bit integers, to a number. The number is usually the
 * state's index in the caller's own arrays. No entry is changed, or removed alone.
 *
 *   const table = new StateTable();
 *   table.add(7, 3); // 0
 *   table.add(2, 9); // 1
 *   table.find(7, 3); // 0
 *   table.find(7, 4); // -1
 *
 * It is a hash table with linear probing in one typed array, so a look-up allocates nothing. A slot is three integers,
 * and is empty while the third is 0:
 *
 *   | a | b | number + 1 |
 */
export class StateTable {
  size = 0;
  private slots: Int32Array;
  private mask: number;

  /** `capacity` is the number of slots to start with, a power of two. */
  constructor(capacity = 64) {
    this.slots = new Int32Array(3 * capacity);
    this.mask = capacity - 1;
  }

  /** The state's number, or -1. */
  find(a: number, b: number): number {
    return this.slots[this.slotOf(a, b) + 2] - 1;
  }

  /** Gives the next number to a state that is not yet in the table, and returns that number. */
  add(a: number, b: number): number {
    return this.set(a, b, this.size) - 1;
  }

  /** Like `add`, but stores `value`, which must not be negative. Returns how many states the table then holds. */
  set(a: number, b: number, value: number): number {
    if (this.size * 3 > this.mask * 2) this.grow();
    this.put(a, b, value + 1);
    return ++this.size;
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  /** The index of the state's slot, or of the empty slot where it would go. */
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
    const factor = this.mask < 511 ? 8 : this.mask < 8191 ? 4 : 2;
    this.slots = new Int32Array(old.length * factor);
    this.mask = (this.mask + 1) * factor - 1;
    for (let at = 0; at < old.length; at += 3) if (old[at + 2]) this.put(old[at], old[at + 1], old[at + 2]);
  }
}
