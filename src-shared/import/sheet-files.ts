import { InputError, within } from '../base/errors';
import { delimitedRows } from './delimited';
import { EXPORT_ADVICE } from './game-system';
import type { FileReaders } from './readers';
import type { Table } from './sheet-tables';
import { ForeignFile, stemOf, type SheetRow, type SourceFile, type Warn } from './source';
import { workbookSheets } from './workbook';

/** How one game reads a spreadsheet. */
export interface SheetFormat<R> {
  /** The columns that it needs, and what its rows list, for messages. */
  header: string;
  member: string;
  /** Empty when no header is this game's. */
  tablesOf(rows: SheetRow[]): Table[];
  read(tables: Table[], name: string, warn: Warn): R[];
}

/** A reader for each kind of spreadsheet. A file with no header of this game's is a ForeignFile. */
export function sheetReaders<R>({ header, member, tablesOf, read }: SheetFormat<R>): FileReaders<R>['sheets'] {
  const noHeader = `has no header row; a spreadsheet needs one that names ${header}`;
  const noMember = `has a header but no ${member} under it`;

  function readText({ name, bytes }: SourceFile, warn: Warn, noHeaderMessage = noHeader): R[] {
    const rows = delimitedRows(bytes, (top) => tablesOf(top).length > 0);
    if (!rows) throw new ForeignFile(noHeaderMessage);
    const rosters = read(tablesOf(rows), stemOf(name), warn);
    if (rosters.length === 0) throw new InputError(noMember);
    return rosters;
  }

  /** Each sheet with a header and a member is a roster. */
  async function readWorkbook({ name, bytes }: SourceFile, warn: Warn): Promise<R[]> {
    const all = (await workbookSheets(bytes)).map((sheet) => ({ ...sheet, tables: tablesOf(sheet.rows) }));
    if (all.every(({ tables }) => tables.length === 0)) throw new ForeignFile(noHeader);
    const filled = all.filter(({ tables }) => tables.some(({ rows }) => rows.length > 0));
    const rosters = all.flatMap((sheet) => {
      const { title, rows, tables } = sheet;
      const place = `sheet "${title}"`;
      const roster = filled.length > 1 ? title : stemOf(name);
      const found = filled.includes(sheet)
        ? within(place, () => read(tables, roster, (note) => warn(`${place}: ${note}`)))
        : [];
      if (found.length === 0 && rows.length > 0)
        warn(`skipped the ${place}: it ${tables.length > 0 ? noMember : `has no header row for ${member}s`}`);
      return found;
    });
    if (rosters.length === 0) throw new InputError(noMember);
    return rosters;
  }

  return {
    csv: readText,
    tsv: readText,
    // A spreadsheet saved as text is read. Any other text is most likely a list from the official app.
    txt: (file, warn) =>
      readText(file, warn, `a text list, such as the official app's, holds no stats; ${EXPORT_ADVICE}`),
    xlsx: readWorkbook,
  };
}
