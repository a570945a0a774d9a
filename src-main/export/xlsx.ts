import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import ExcelJS from 'exceljs';
import { LIGHT } from '@shared/tables/draw/palette';
import type { Report } from '@shared/tables/report';
import { textOf, type Cell, type Figure, type Table } from '@shared/tables/table';
import { harmless } from '@shared/tables/writers/text';
import { checkSheetSize } from './sheet-size';

const BOLD = { name: 'Calibri', family: 2, size: 11, bold: true };
const argb = (hex: string): { argb: string } => ({ argb: `FF${hex.slice(1).toUpperCase()}` });

function numberFormat({ decimals, percent, signed }: Figure): string {
  const digits = `0${decimals ? `.${'0'.repeat(decimals)}` : ''}${percent ? '%' : ''}`;
  return signed ? `+${digits};-${digits};${digits}` : digits;
}

/** Excel reads `_x0041_` as the code of a character, unless its first underscore is itself coded. */
const asText = (text: string): string => harmless(text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

/** A string is stored as a string, so no name can become a formula. */
function valueOf(cell: Cell): string | number | null {
  if (typeof cell === 'string') return asText(cell);
  return Number.isFinite(cell.value) ? cell.value : Number.isNaN(cell.value) ? null : cell.text;
}

/** Neighbouring columns of one kind share a scale when the table is a grid of one metric. Pale, so that black text reads. */
function addColourScales(sheet: ExcelJS.Worksheet, table: Table, first: Cell[]): void {
  const kindAt = (i: number): string | undefined =>
    typeof first[i] === 'object' ? `${first[i].signed} ${table.title || i}` : undefined;
  for (let from = 0, to = 0; from < first.length; from = ++to) {
    if (!kindAt(from)) continue;
    while (kindAt(to + 1) === kindAt(from)) to++;
    const ref = `${sheet.getColumn(from + 1).letter}2:${sheet.getColumn(to + 1).letter}${table.size + 1}`;
    const scale: Pick<ExcelJS.ColorScaleRuleType, 'cfvo' | 'color'> = (first[from] as Figure).signed
      ? {
          cfvo: [{ type: 'min' }, { type: 'num', value: 0 }, { type: 'max' }],
          color: LIGHT.diverging.slice(1, 4).map(argb),
        }
      : { cfvo: [{ type: 'min' }, { type: 'max' }], color: [LIGHT.sequential[0], LIGHT.sequential[2]].map(argb) };
    sheet.addConditionalFormatting({ ref, rules: [{ type: 'colorScale', priority: from + 1, ...scale }] });
  }
}

async function addSheet(book: ExcelJS.stream.xlsx.WorkbookWriter, table: Table, name: string): Promise<void> {
  const sheet = book.addWorksheet(name, {
    views: [{ state: 'frozen', xSplit: Math.min(table.heads, 3), ySplit: 1 }],
    pageSetup: { fitToPage: true, fitToHeight: 0 },
  });
  const sample = Array.from({ length: Math.min(table.size, 200) }, (_, i) => table.row(i));
  const first = sample[0] ?? [];
  sheet.columns = table.columns.map((title, i) => ({
    width: Math.min(44, Math.max(title.length, ...sample.map((row) => textOf(row[i]).length)) + 3),
    style:
      typeof first[i] === 'object'
        ? { numFmt: numberFormat(first[i]), alignment: { horizontal: 'right', indent: 1 } }
        : {},
  }));
  if (table.size) addColourScales(sheet, table, first);
  const header = sheet.addRow(table.columns.map(asText));
  header.font = BOLD;
  header.commit();
  for (let index = 0; index < table.size; index++) {
    const cells = table.row(index);
    const row = sheet.addRow(cells.map(valueOf));
    cells.forEach((cell, i) => {
      if (typeof cell === 'string') return;
      if (cell.strong) row.getCell(i + 1).font = BOLD;
      // A column may hold both amounts and chances.
      if (cell.percent !== (first[i] as Figure).percent) row.getCell(i + 1).numFmt = numberFormat(cell);
    });
    row.commit();
    // Lets the zip stream drain, so that rows do not pile up in memory.
    if (index % 100 === 0) await setImmediate();
  }
  sheet.commit();
}

/** A sheet for each table, and one that says what the figures are. */
export function xlsx(report: Report): AsyncIterable<Uint8Array> {
  for (const { size, columns } of report.tables) {
    checkSheetSize(size, 'rows');
    checkSheetSize(columns.length, 'columns');
  }
  const stream = new PassThrough();
  const book = new ExcelJS.stream.xlsx.WorkbookWriter({ stream, useStyles: true, useSharedStrings: true });
  book.creator = 'Critmap';
  const names = report.tables.map((_, i) => (report.tables.length > 1 ? `Table ${i + 1}` : 'Figures'));
  const fill = async (): Promise<void> => {
    for (const [i, table] of report.tables.entries()) await addSheet(book, table, names[i]);
    const about = book.addWorksheet('About');
    about.columns = [{ width: 80, style: { alignment: { wrapText: true, vertical: 'top' } } }];
    for (const line of [
      report.title,
      ...(report.lead ?? []),
      ...report.tables.flatMap(({ title }, i) => (title ? `${names[i]}: ${title}` : [])),
      report.caption,
    ])
      about.addRow([asText(line)]).commit();
    await book.commit();
  };
  fill().catch((error) => stream.destroy(error));
  return stream;
}
