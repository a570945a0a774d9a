import type { Report } from '../report';
import { textOf, type Cell, type Table } from '../table';

/** Characters that would control a terminal, break XML or reverse the text's direction. Not tabs or line ends. */
export const CONTROLS = /(?![\t\n]|\r\n)[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export const harmless = (text: string): string => text.replace(CONTROLS, ' ');

/** A line break would break a row. */
export const oneLine = (text: string): string => harmless(text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' '));

/** Lines of at most `room` characters, broken at spaces where there are any. */
export const wrap = (text: string, room: number): string[] =>
  oneLine(text).match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S{1,${room}}`, 'g')) ?? [];

/** Just these columns, which start with those that name the row. */
export const columnsOf = (table: Table, kept: number[]): Table => ({
  ...table,
  columns: kept.map((i) => table.columns[i]),
  row(index) {
    const cells = table.row(index);
    return kept.map((i) => cells[i]);
  },
});

export function* rowsOf<T>(table: { size: number; row(index: number): T[] }): Generator<T[]> {
  for (let i = 0; i < table.size; i++) yield table.row(i);
}

/** Figures align right and words align left. */
export function numericColumns(table: Table): boolean[] {
  const sample = Array.from({ length: Math.min(table.size, 50) }, (_, i) => table.row(i));
  return table.columns.map((_, column) => sample.some((row) => typeof row[column] !== 'string'));
}

/** The longest text in each column, and whether any of its figures has a star. */
export function measure(table: Table, clean: (text: string) => string): { widths: number[]; starred: boolean[] } {
  const widths = table.columns.map((title) => clean(title).length);
  const starred = table.columns.map(() => false);
  for (const row of rowsOf(table)) {
    row.forEach((cell, i) => {
      widths[i] = Math.max(widths[i], clean(textOf(cell)).length);
      starred[i] ||= typeof cell !== 'string' && Boolean(cell.strong);
    });
  }
  return { widths, starred };
}

/** Columns lined up for a fixed-width font. The better value has a star. */
export function* alignedTable(table: Table, clean: (text: string) => string = oneLine): Generator<string> {
  const numeric = numericColumns(table);
  const { widths, starred } = measure(table, clean);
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
