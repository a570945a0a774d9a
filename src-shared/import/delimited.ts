import Papa from 'papaparse';
import { InputError } from '../base/errors';
import { decode } from '../base/text';
import type { SourceFile, Team } from '../games/roster';
import { EXPORT_ADVICE } from './game-system';
import { NO_OPERATIVE, readSheet } from '../games/kill-team/import/sheet';
import { HEADER } from '../games/kill-team/import/sheet-columns';
import { tablesOf, type Table } from '../games/kill-team/import/sheet-tables';
import { ForeignFile, stemOf, type Warn } from './source';

const SEPARATORS = [',', '\t', ';', '|'];
/** How far down the header is looked for. */
const TITLE_ROWS = 100;

export const NO_HEADER = `has no header row; a spreadsheet needs one that names ${HEADER}`;

const tablesIn = (data: string[][]): Table[] => tablesOf(data.map((cells, i) => ({ number: i + 1, cells })));

function read({ name, bytes }: SourceFile, warn: Warn, headless: string): Team[] {
  const text = decode(bytes, 'save it as "CSV UTF-8" or as .xlsx').replace(/\r\n?/g, '\n');
  // The separator is the one that gives a header. Counting them would be misled by titles and by lists of rules.
  const delimiter = SEPARATORS.find(
    (each) => tablesIn(Papa.parse<string[]>(text, { delimiter: each, preview: TITLE_ROWS }).data).length > 0,
  );
  if (!delimiter) throw new ForeignFile(headless);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors.length > 0) {
    throw new InputError(
      `row ${(errors[0].row ?? 0) + 1}: a quoted cell is not closed properly; inside quotes, an inch mark is doubled: "Range 8"""`,
    );
  }
  const teams = readSheet(tablesIn(data), stemOf(name), warn);
  if (teams.length === 0) throw new InputError(NO_OPERATIVE);
  return teams;
}

export const readDelimited = (file: SourceFile, warn: Warn): Team[] => read(file, warn, NO_HEADER);

/** A spreadsheet saved as text is read. Any other text is most likely a list from the official app. */
export const readTextList = (file: SourceFile, warn: Warn): Team[] =>
  read(file, warn, `a text list, such as the official app's, holds no stats; ${EXPORT_ADVICE}`);
