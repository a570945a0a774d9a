import { critsOf, normalsOf, resultOf, setOf } from '../dice-step/result';

/** One way to spend the saves: how many hits each kind of block stops, and what gets through. */
export interface Blocks {
  critOnCrit: number;
  pairOnCrit: number;
  critOnNormal: number;
  normalOnNormal: number;
  through: { crits: number; normals: number };
}

/**
 * The hits left after each sensible way to block: a normal stops a normal, two stop a crit, a crit stops either.
 * `byPairs` is how many crits were stopped by two normals.
 */
function eachBlock(
  crits: number,
  normals: number,
  saves: number,
  critSaves: number,
  visit: (crits: number, normals: number, byPairs: number) => void,
): void {
  for (let byCrits = Math.min(crits, critSaves); byCrits >= 0; byCrits--) {
    for (let byPairs = 0; byPairs * 2 <= saves && byCrits + byPairs <= crits; byPairs++) {
      visit(crits - byCrits - byPairs, Math.max(0, normals - (critSaves - byCrits) - (saves - 2 * byPairs)), byPairs);
    }
  }
}

const through: number[][][] = [];

/** The same between two results, as results. There are few such pairs, so all are kept. */
export function throughBlocks(hits: number, saves: number): number[] {
  const known = (through[setOf(hits)] ??= [])[setOf(saves)];
  if (known) return known;
  const left = new Set<number>();
  eachBlock(critsOf(hits), normalsOf(hits), normalsOf(saves), critsOf(saves), (c, n) => left.add(resultOf(c, n)));
  return (through[setOf(hits)][setOf(saves)] = [...left]);
}

/** The ways of `eachBlock`, spelled out. A normal hit takes a normal save before a crit. */
export function listBlocks(hits: Blocks['through'], saves: Blocks['through']): Blocks[] {
  const ways: Blocks[] = [];
  eachBlock(hits.crits, hits.normals, saves.normals, saves.crits, (crits, normals, pairOnCrit) => {
    const normalOnNormal = Math.min(hits.normals, saves.normals - 2 * pairOnCrit);
    ways.push({
      critOnCrit: hits.crits - crits - pairOnCrit,
      pairOnCrit,
      critOnNormal: hits.normals - normals - normalOnNormal,
      normalOnNormal,
      through: { crits, normals },
    });
  });
  return ways;
}
