/** Fails at start-up if a limit has outgrown the bits that a packed layout gives it. */
export function assertFits(what: string, most: number, bits: number): void {
  if (most >= 2 ** bits) throw new RangeError(`${what} can reach ${most}, which does not fit in ${bits} bits`);
}
