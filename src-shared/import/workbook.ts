import type { CellValue, Worksheet } from 'exceljs';
import { zipSync } from 'fflate';
import { InputError, messageOf } from '../base/errors';
import { LIMITS } from '../base/limits';
import { unzip } from './archive';
import { fillMerged } from './merged-cells';
import type { SheetRow } from './source';

export interface Sheet {
  title: string;
  rows: SheetRow[];
}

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

/** What the library parses a file into, before it builds a workbook. Its own types name other fields. */
interface Parsed {
  worksheets: { id: number; mergeCells?: string[] | null }[];
}

/** ExcelJS makes an object for every cell of a merged or named range, so those ranges are removed before it builds. */
async function load(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: excel } = await import('exceljs');
  let parsed: Parsed = { worksheets: [] };
  const parser = Object.defineProperty(new excel.Workbook(), 'model', { set: (model: Parsed) => (parsed = model) });
  await parser.xlsx.load(bytes as never, { ignoreNodes: IGNORED });
  const book = new excel.Workbook();
  const worksheets = parsed.worksheets.map((sheet) => ({ ...sheet, mergeCells: [] }));
  book.model = { ...parsed, worksheets, definedNames: [] } as never;
  return book.worksheets.map((sheet) => {
    const rows = rowsOf(sheet);
    fillMerged(rows, parsed.worksheets.find(({ id }) => id === sheet.id)?.mergeCells ?? []);
    return { title: sheet.name, rows };
  });
}

function open(bytes: Uint8Array): Promise<Sheet[]> {
  // The library has no cap of its own, so it is given only what has been unzipped within ours.
  const parts = unzip(bytes, (name) => CELL_PARTS.test(name), { bytes: LIMITS.unzippedBytes });
  const stored = zipSync(Object.fromEntries(parts.map((part) => [part.name, part.bytes])), { level: 0 });
  return load(stored).catch((error) => {
    throw new InputError(`not a workbook that can be read (${messageOf(error)}); save it again as .xlsx or CSV`);
  });
}

/** Each game looks at a workbook in turn. */
const opened = new WeakMap<Uint8Array, Promise<Sheet[]>>();

/** The sheets of an .xlsx file, without their empty rows. */
export function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  if (!opened.has(bytes)) opened.set(bytes, open(bytes));
  return opened.get(bytes)!;
}
