import { check, nameSchema } from '../base/check';
import { InputError, within } from '../base/errors';
import { FORMULA } from './delimited';
import { cellName, type ColumnsOf, type Layout } from './sheet-layout';
import { tidy, type SheetRow, type Warn } from './source';

/** What people type for nothing. */
const NONE = /^([-‐-―−]*|none|n\/a)$/i;

/** The name of a row that adds up the others. */
export const TOTAL = /^((grand |sub-? ?)?totals?|sum|average|mean):?$/i;

const TYPES: [RegExp, 'ranged' | 'melee'][] = [
  [/^(r|ranged?|shoot(ing)?|\u2316\W?)( weapon)?$/i, 'ranged'],
  [/^(m|m[eê]l[eé]e|fight(ing)?|close combat|cc|\u2694\W?)( weapon)?$/i, 'melee'],
];

/** A row under its header. Whatever is wrong with a value is said with its cell. */
export class RowCells<C extends string> {
  constructor(
    readonly row: SheetRow,
    readonly columns: ColumnsOf<C>,
    private readonly layout: Layout<C>,
  ) {}

  /** Not tidied, since a line break in a cell separates rules. */
  typed(column: C): string {
    const text = (this.row.cells[this.columns[column] ?? -1] ?? '').trim();
    return FORMULA.test(text) ? text.replace(/^'/, '') : text;
  }

  text(column: C): string {
    return tidy(this.typed(column));
  }

  has(column: C): boolean {
    return !NONE.test(this.text(column));
  }

  /** Without what spreadsheets add to a number, or what people type to keep one as text: 4.00, '3/4, ="3/4". */
  figure(column: C): string {
    const text = this.text(column)
      .normalize('NFKC')
      .replace(/^'|^="|"$/g, '');
    return /^-?\d+([.,]0{1,2}|(\.\d+)?e\+\d+)$/i.test(text) ? String(Number(text.replace(',', '.'))) : text;
  }

  place(column: C): string {
    const index = this.columns[column];
    return index === undefined ? `row ${this.row.number}` : `cell ${cellName(this.row, index)}`;
  }

  name(column: C, text = this.text(column)): string {
    return within(this.place(column), () => check(nameSchema, text || undefined, this.layout.labelOf(column)));
  }

  /** Undefined when the cell is blank. */
  weaponType(column: C): 'ranged' | 'melee' | undefined {
    const text = this.text(column);
    const type = TYPES.find(([pattern]) => pattern.test(text.normalize('NFKC').replace(/\.$/, '')))?.[1];
    if (this.has(column) && !type)
      throw new InputError(`${this.place(column)}: Type is "${text}"; allowed: ranged, melee`);
    return type;
  }

  /** A value under no heading usually means that an unquoted comma has split a cell. */
  noteStray(header: SheetRow, warn: Warn): void {
    const index = this.row.cells.findIndex((cell, i) => tidy(cell) && !tidy(header.cells[i] ?? ''));
    if (index < 0) return;
    const stray = `cell ${cellName(this.row, index)}: "${tidy(this.row.cells[index])}"`;
    warn(`${stray} is under no heading and is not read; a cell that holds the separator needs quotes`);
  }
}
