import type { SheetRow } from './source';

/** From "A2:C5". Rows count from 1 and columns from 0, as in a SheetRow. */
function rangeOf(reference: string): { top: number; bottom: number; left: number; right: number }[] {
  const match = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(reference);
  if (!match) return [];
  const indexOf = (letters: string): number =>
    [...letters].reduce((n, each) => n * 26 + each.charCodeAt(0) - 64, 0) - 1;
  return [{ left: indexOf(match[1]), top: Number(match[2]), right: indexOf(match[3]), bottom: Number(match[4]) }];
}

/**
 * Copies a merged cell's text into each row that it spans, in place. Only its first column is filled, since text across
 * columns is a heading. Only rows that hold something are visited, because a range may cover millions of cells.
 */
export function fillMerged(rows: SheetRow[], references: string[]): void {
  let first = 0;
  for (const { top, bottom, left, right } of references.flatMap(rangeOf).sort((a, b) => a.top - b.top)) {
    while (rows[first]?.number < top) first++;
    const text = (rows[first]?.number === top && rows[first].cells[left]) || '';
    // One number across two columns, such as Normal DMG and Critical DMG, is both.
    const last = right === left + 1 && /^\d+\+?$/.test(text) ? right : left;
    for (let i = first; rows[i]?.number <= bottom; i++) {
      const { cells } = rows[i];
      cells.fill('', left, right + 1);
      if (!text) continue;
      while (cells.length <= last) cells.push('');
      cells.fill(text, left, last + 1);
    }
  }
}
