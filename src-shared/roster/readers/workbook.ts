import type { CellValue, Workbook, Worksheet } from 'exceljs';
import { zipSync } from 'fflate';
import { InputError, messageOf, within } from '../../errors';
import { LIMITS } from '../../limits';
import type { SourceFile, Team } from '../roster';
import { unzip } from './archive';
import { NO_HEADER } from './delimited';
import { readSheet } from './sheet';
import { isHeader, type SheetRow } from './sheet-columns';
import { ForeignFile, stemOf, type Warn } from './source';

/** The parts that hold cells. Charts, pictures and comments are left behind. */
const CELL_PARTS = /^\/?xl\/(workbook|styles|sharedStrings|worksheets\/[^/]+|_rels\/workbook\.xml)\.(xml|rels)$/;
const IGNORED = [
  'dataValidations',
  'conditionalFormatting',
  'drawing',
  'picture',
  'tableParts',
  'hyperlinks',
  'extLst',
];

function textOf(value: CellValue): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date';
  if (typeof value !== 'object') return String(value);
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  if ('error' in value) return value.error;
  // Read as blank, a formula that was never worked out would silently continue the row above.
  return textOf('text' in value ? value.text : (value.result ?? 'a formula with no saved result'));
}

function rowsOf(sheet: Worksheet): SheetRow[] {
  const rows: SheetRow[] = [];
  sheet.eachRow((row, number) => {
    const cells: string[] = [];
    // A formula's value leaves out a result of 0.
    row.eachCell((cell, column) => (cells[column - 1] = textOf(cell.result ?? cell.value)));
    rows.push({ number, cells: Array.from(cells, (text) => text ?? '') });
  });
  return rows;
}

async function open(bytes: Uint8Array): Promise<Workbook> {
  // The library has no cap of its own, so it is given only what has been unzipped within ours.
  const parts = unzip(bytes, (name) => CELL_PARTS.test(name), { bytes: LIMITS.unzippedBytes });
  const stored = zipSync(Object.fromEntries(parts.map((part) => [part.name, part.bytes])), { level: 0 });
  const { default: excel } = await import('exceljs');
  try {
    return await new excel.Workbook().xlsx.load(stored as never, { ignoreNodes: IGNORED });
  } catch (error) {
    throw new InputError(`not a workbook that can be read (${messageOf(error)}); save it again as .xlsx or CSV`);
  }
}

/** Each sheet with a header is a roster. */
export async function readWorkbook({ name, bytes }: SourceFile, warn: Warn): Promise<Team[]> {
  const all = (await open(bytes)).worksheets.map((sheet) => ({ title: sheet.name, rows: rowsOf(sheet) }));
  const sheets = all.filter(({ rows }) => rows.some(isHeader));
  if (sheets.length === 0) throw new ForeignFile(NO_HEADER);
  for (const sheet of all)
    if (sheet.rows.length > 0 && !sheets.includes(sheet))
      warn(`skipped the sheet "${sheet.title}": it has no header row`);
  return sheets.flatMap(({ title, rows }) => {
    const place = `sheet "${title}"`;
    const roster = sheets.length > 1 ? title : stemOf(name);
    return within(place, () => readSheet(rows, roster, (note) => warn(`${place}: ${note}`)));
  });
}
