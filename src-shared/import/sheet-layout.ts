import { InputError } from '../base/errors';
import { tidy, type SheetRow, type Warn } from './source';

/** Where each column of a table is. */
export type ColumnsOf<C extends string> = Partial<Record<C, number>>;

/** Fewer known names than this may be a title, or a row of data. */
const HEADER_NAMES = 4;

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** "H2". */
export function cellName(row: SheetRow, index: number): string {
  let letters = '';
  for (let rest = index; rest >= 0; rest = Math.floor(rest / 26) - 1)
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  return letters + row.number;
}

/** The columns of one game's spreadsheets. */
export class Layout<C extends string> {
  private readonly byName: Map<string, C>;

  /** The first name of each column is the one that messages use. A bare "Name" is the first of `named` that is free. */
  constructor(
    private readonly names: Record<C, string[]>,
    private readonly required: NoInfer<C>[],
    private readonly named: NoInfer<C>[],
  ) {
    const columns = Object.keys(names) as C[];
    this.byName = new Map(columns.flatMap((column) => names[column].map((name) => [plain(name), column])));
  }

  labelOf(column: C): string {
    return this.names[column][0];
  }

  /** The columns that it needs, as text. */
  get header(): string {
    return this.required.map((column) => this.labelOf(column)).join(', ');
  }

  columnsIn({ cells }: SheetRow): Set<C> {
    return new Set(cells.flatMap((cell) => this.byName.get(plain(cell)) ?? []));
  }

  isHeader(row: SheetRow): boolean {
    return this.columnsIn(row).size >= HEADER_NAMES;
  }

  /** The header that two rows make together, as when DMG stands over Normal and Crit. The lower name counts. */
  joinHeaders(upper: SheetRow, lower: SheetRow): SheetRow | undefined {
    const isName = (cell: string): boolean => this.byName.has(plain(cell)) || plain(cell) === 'name';
    if ([upper, lower].some(({ cells }) => cells.filter(isName).length < 2)) return undefined;
    // A row of data may hold names by chance, but it holds numbers too.
    if ([upper, lower].some(({ cells }) => cells.some((cell) => /^\s*\d/.test(cell)))) return undefined;
    const length = Math.max(upper.cells.length, lower.cells.length);
    const cells = Array.from({ length }, (_, i) => tidy(lower.cells[i] ?? '') || (upper.cells[i] ?? ''));
    const joined = { number: upper.number, cells };
    return this.isHeader(joined) ? joined : undefined;
  }

  readHeader(row: SheetRow, warn: Warn): ColumnsOf<C> {
    const named = row.cells.map((cell) => this.byName.get(plain(cell)));
    const bare = this.named.filter((column) => !named.includes(column));
    const columns: ColumnsOf<C> = {};
    row.cells.forEach((cell, index) => {
      const column = named[index] ?? (plain(cell) === 'name' ? bare.shift() : undefined);
      if (!column) {
        if (tidy(cell)) warn(`the column "${tidy(cell)}" (cell ${cellName(row, index)}) is not read`);
        return;
      }
      const earlier = columns[column];
      if (earlier !== undefined) {
        const cells = `${cellName(row, earlier)} and ${cellName(row, index)}`;
        throw new InputError(`cells ${cells} both head a ${this.labelOf(column)} column; rename or remove one`);
      }
      columns[column] = index;
    });
    const missing = this.required.filter((column) => columns[column] === undefined).map((each) => this.labelOf(each));
    if (missing.length === 0) return columns;
    throw new InputError(
      `the header in row ${row.number} has no ${missing.join(' or ')} column; it needs ${this.header}`,
    );
  }
}
