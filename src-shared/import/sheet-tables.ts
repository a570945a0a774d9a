import type { Layout } from './sheet-layout';
import { type SheetRow, tidy } from './source';

export interface Table {
  /** A lone cell just above the header. */
  title?: { text: string; row: SheetRow };
  header: SheetRow;
  rows: SheetRow[];
}

/** Such tables hold parts of the same operatives or units. */
const WEAPON_TITLE = /^(ranged|shooting|m[eê]l[eé]e|close combat)( weapons?)?:?$/i;

function titleOf(row: SheetRow | undefined): Table['title'] {
  const texts = row?.cells.map(tidy).filter(Boolean) ?? [];
  return row && texts.length === 1 && !WEAPON_TITLE.test(texts[0]) ? { text: texts[0].slice(0, 200), row } : undefined;
}

/** Each header starts a table. Blank rows, and whatever is above the first, are left out. */
export function tablesOf<C extends string>(all: SheetRow[], layout: Layout<C>): Table[] {
  const rows = all.filter(({ cells }) => cells.some(tidy));
  const tables: Table[] = [];
  for (let i = 0; i < rows.length; i++) {
    const joined = rows[i + 1] && layout.joinHeaders(rows[i], rows[i + 1]);
    if (joined || layout.isHeader(rows[i]))
      tables.push({ title: titleOf(rows[i - 1]), header: joined ?? rows[i], rows: [] });
    else tables.at(-1)?.rows.push(rows[i]);
    if (joined) i++;
  }
  return tables;
}
