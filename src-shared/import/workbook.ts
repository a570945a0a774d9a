import type { CellValue, Worksheet } from 'exceljs';
import { zipSync } from 'fflate';
import { InputError, messageOf, within } from '../base/errors';
import { LIMITS } from '../base/limits';
import type { SourceFile, Team } from '../games/roster';
import { unzip } from './archive';
import { NO_HEADER } from './delimited';
import { fillMerged } from './merged-cells';
import { NO_OPERATIVE, readSheet } from '../games/kill-team/import/sheet';
import type { SheetRow } from '../games/kill-team/import/sheet-columns';
import { tablesOf } from '../games/kill-team/import/sheet-tables';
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

/** What the library parses a file into, before it builds a workbook. Its own types name other fields. */
interface Parsed {
  worksheets: { id: number; mergeCells?: string[] | null }[];
}

/** The library makes an object for every cell of a merged or named range, so the ranges are kept from it. */
async function load(bytes: Uint8Array): Promise<{ title: string; rows: SheetRow[] }[]> {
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

function open(bytes: Uint8Array): ReturnType<typeof load> {
  // The library has no cap of its own, so it is given only what has been unzipped within ours.
  const parts = unzip(bytes, (name) => CELL_PARTS.test(name), { bytes: LIMITS.unzippedBytes });
  const stored = zipSync(Object.fromEntries(parts.map((part) => [part.name, part.bytes])), { level: 0 });
  return load(stored).catch((error) => {
    throw new InputError(`not a workbook that can be read (${messageOf(error)}); save it again as .xlsx or CSV`);
  });
}

/** Each sheet with a header and an operative is a roster. */
export async function readWorkbook({ name, bytes }: SourceFile, warn: Warn): Promise<Team[]> {
  const all = (await open(bytes)).map((sheet) => ({ ...sheet, tables: tablesOf(sheet.rows) }));
  if (all.every(({ tables }) => tables.length === 0)) throw new ForeignFile(NO_HEADER);
  const filled = all.filter(({ tables }) => tables.some(({ rows }) => rows.length > 0));
  const teams = all.flatMap((sheet) => {
    const { title, rows, tables } = sheet;
    const place = `sheet "${title}"`;
    const roster = filled.length > 1 ? title : stemOf(name);
    const read = filled.includes(sheet)
      ? within(place, () => readSheet(tables, roster, (note) => warn(`${place}: ${note}`)))
      : [];
    if (read.length === 0 && rows.length > 0)
      warn(`skipped the ${place}: it ${tables.length > 0 ? NO_OPERATIVE : 'has no header row'}`);
    return read;
  });
  if (teams.length === 0) throw new InputError(NO_OPERATIVE);
  return teams;
}
