import { InputError, within } from '../../../base/errors';
import { delimitedRows } from '../../../import/delimited';
import { EXPORT_ADVICE } from '../../../import/game-system';
import { ForeignFile, stemOf, type SourceFile, type Warn } from '../../../import/source';
import { workbookSheets } from '../../../import/workbook';
import type { Team } from '../roster/team';
import { NO_OPERATIVE, readSheet } from './sheet';
import { HEADER } from './sheet-columns';
import { tablesOf } from './sheet-tables';

const NO_HEADER = `has no header row; a spreadsheet needs one that names ${HEADER}`;

function readText({ name, bytes }: SourceFile, warn: Warn, noHeaderMessage: string): Team[] {
  const rows = delimitedRows(bytes, (top) => tablesOf(top).length > 0);
  if (!rows) throw new ForeignFile(noHeaderMessage);
  const teams = readSheet(tablesOf(rows), stemOf(name), warn);
  if (teams.length === 0) throw new InputError(NO_OPERATIVE);
  return teams;
}

export const readDelimited = (file: SourceFile, warn: Warn): Team[] => readText(file, warn, NO_HEADER);

/** A spreadsheet saved as text is read. Any other text is most likely a list from the official app. */
export const readTextList = (file: SourceFile, warn: Warn): Team[] =>
  readText(file, warn, `a text list, such as the official app's, holds no stats; ${EXPORT_ADVICE}`);

/** Each sheet with a header and an operative is a roster. */
export async function readWorkbook({ name, bytes }: SourceFile, warn: Warn): Promise<Team[]> {
  const all = (await workbookSheets(bytes)).map((sheet) => ({ ...sheet, tables: tablesOf(sheet.rows) }));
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
