import Papa from 'papaparse';
import { InputError } from '../base/errors';
import { decode } from '../base/text';
import type { SheetRow } from './source';

const SEPARATORS = [',', '\t', ';', '|'];
/** How far down the header is looked for. */
const TITLE_ROWS = 100;

const numberRows = (data: string[][]): SheetRow[] => data.map((cells, i) => ({ number: i + 1, cells }));

/**
 * The rows of a CSV or similar file. The separator is the first with which `hasHeader` accepts the top rows, since
 * counting separators would be misled by titles and by lists of rules. Undefined if none gives a header.
 */
export function delimitedRows(bytes: Uint8Array, hasHeader: (rows: SheetRow[]) => boolean): SheetRow[] | undefined {
  const text = decode(bytes, 'save it as "CSV UTF-8" or as .xlsx').replace(/\r\n?/g, '\n');
  const delimiter = SEPARATORS.find((each) =>
    hasHeader(numberRows(Papa.parse<string[]>(text, { delimiter: each, preview: TITLE_ROWS }).data)),
  );
  if (!delimiter) return undefined;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors.length > 0) {
    throw new InputError(
      `row ${(errors[0].row ?? 0) + 1}: a quoted cell is not closed properly; inside quotes, an inch mark is doubled: "Range 8"""`,
    );
  }
  return numberRows(data);
}

/** Text that a spreadsheet would run. A quote goes before it on the way out, and comes off on the way in. */
export const FORMULA = /^'*[=+\-@]/;
