// An attack die that got past the saves, as one integer. Sorted downwards, the larger hit comes first, and then crits.
//
//   30      1    0
//  | damage | crit |
export const hitOf = (damage: number, crit: boolean): number => (damage << 1) | Number(crit);
export const damageOf = (hit: number): number => hit >> 1;
export const isCrit = (hit: number): boolean => (hit & 1) === 1;

/** Sorts in place. The lists are so short that this takes a fraction of the time of `sort`. */
export function largestFirst(hits: number[]): number[] {
  for (let i = 1; i < hits.length; i++)
    for (let j = i; j > 0 && hits[j - 1] < hits[j]; j--) [hits[j - 1], hits[j]] = [hits[j], hits[j - 1]];
  return hits;
}

/** Visits each way to pick from `least` to `most` of some sorted hits, with the fewest of the largest first. */
export function eachPick(
  hits: number[],
  least: number,
  most: number,
  visit: (picked: number[], left: number[]) => void,
  picked: number[] = [],
  left: number[] = [],
): void {
  if (!hits.length) return picked.length >= least ? visit(picked, left) : undefined;
  const alike = hits.lastIndexOf(hits[0]) + 1;
  const rest = hits.slice(alike);
  for (let n = 0; n <= Math.min(alike, most - picked.length); n++)
    eachPick(rest, least, most, visit, picked.concat(hits.slice(0, n)), left.concat(hits.slice(n, alike)));
}
