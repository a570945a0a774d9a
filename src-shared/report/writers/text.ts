import type { Report } from '../report';
import { textOf, type Cell, type Table } from '../table';

/** Line breaks and control characters would break a row, or drive a terminal. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export function* rowsOf<T>(table: { size: number; row(index: number): T[] }): Generator<T[]> {
  for (let i = 0; i < table.size; i++) yield table.row(i);
}

/** Figures align right and words align left. */
export function numericColumns(table: Table): boolean[] {
  const sample = Array.from({ length: Math.min(table.size, 50) }, (_, i) => table.row(i));
  return table.columns.map((_, column) => sample.some((row) => typeof row[column] !== 'string'));
}

/** Columns lined up for a fixed-width font. The better value has a star. */
export function* alignedTable(table: Table, clean: (text: string) => string = oneLine): Generator<string> {
  const numeric = numericColumns(table);
  const widths = table.columns.map((title) => clean(title).length);
  const starred = table.columns.map(() => false);
  for (const row of rowsOf(table)) {
    row.forEach((cell, i) => {
      widths[i] = Math.max(widths[i], clean(textOf(cell)).length);
      starred[i] ||= typeof cell !== 'string' && Boolean(cell.strong);
    });
  }
  const star = (cell: Cell, i: number): string =>
    !starred[i] ? '' : typeof cell !== 'string' && cell.strong ? '*' : ' ';
  const line = (cells: Cell[]): string =>
    `${cells
      .map((cell, i) => clean(textOf(cell))[numeric[i] ? 'padStart' : 'padEnd'](widths[i]) + star(cell, i))
      .join('  ')
      .trimEnd()}\n`;
  yield line(table.columns);
  yield line(widths.map((width) => '-'.repeat(width)));
  for (const row of rowsOf(table)) yield line(row);
}

export interface Dialect {
  title(text: string): string;
  subtitle(text: string): string;
  paragraph(text: string): string;
  caption(text: string): string;
  table(table: Table): Iterable<string>;
}

/** The parts of a report in order, with a blank line between them. */
export function* inDialect(report: Report, dialect: Dialect): Generator<string> {
  if (report.title) yield `${dialect.title(report.title)}\n\n`;
  for (const text of report.lead ?? []) yield `${dialect.paragraph(text)}\n\n`;
  for (const table of report.tables) {
    if (table.title) yield `${dialect.subtitle(table.title)}\n\n`;
    yield* dialect.table(table);
    yield '\n';
  }
  if (report.caption) yield `${dialect.caption(report.caption)}\n`;
}

export const plainText = (report: Report): Iterable<string> =>
  inDialect(report, { title: oneLine, subtitle: oneLine, paragraph: oneLine, caption: oneLine, table: alignedTable });
