import { InputError, within } from '../../../base/errors';
import { killTeamRules } from '../rules';
import { STATS } from '../schema';
import { check, nameSchema } from '../../../base/check';
import { readRuleText } from '../../../model/rule-text';
import { count, schemaOf } from '../../../model/values';
import { FORMULA } from '../../../import/delimited';
import type { Weapon } from '../roster/team';
import { cellName, labelOf, type Column, type Columns } from './sheet-columns';
import { type SheetRow, tidy, type Warn } from '../../../import/source';
import { readDamage, readStat } from '../../../import/stats';
import { splitMark, weaponType } from './weapon-type';

const RANGES = { ...STATS, count: count(1, 99), critical: STATS.damage };
export type NumberColumn = Column & keyof typeof RANGES;

/** What spreadsheets make of 3/4, in any language: 4/3/2026, 03-Apr, Mar 4, 03/04, 3月4日, or a count of days. */
const DATES = [
  /^\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}/,
  /^\d{1,2}[-/. ]+\p{L}{3,}/u,
  /^\p{L}{3,}[-/. ]+\d{1,4}\b/u,
  /^0\d[-/.]\d\d\.?$|^\d{1,2}[-/.]0\d\.?$|\d[月월]/,
  /^[3-6]\d{4}$/,
];

/** What people type for nothing. */
const NONE = /^([-‐-―−]*|none|n\/a)$/i;

const TYPES: [RegExp, Weapon['type']][] = [
  [/^(r|ranged?|shoot(ing)?|\u2316\W?)( weapon)?$/i, 'ranged'],
  [/^(m|m[eê]l[eé]e|fight(ing)?|close combat|cc|\u2694\W?)( weapon)?$/i, 'melee'],
];

/** A row under its header. Whatever is wrong with a value is said with its cell. */
export class Cells {
  constructor(
    readonly row: SheetRow,
    private readonly columns: Columns,
  ) {}

  private typed(column: Column): string {
    const text = (this.row.cells[this.columns[column] ?? -1] ?? '').trim();
    return FORMULA.test(text) ? text.replace(/^'/, '') : text;
  }

  text(column: Column): string {
    return tidy(this.typed(column));
  }

  has(column: Column): boolean {
    return !NONE.test(this.text(column));
  }

  /** Without what spreadsheets add to a number, or what people type to keep one as text: 4.00, '3/4, ="3/4". */
  private figure(column: Column): string {
    const text = this.text(column)
      .normalize('NFKC')
      .replace(/^'|^="|"$/g, '');
    return /^\d+([.,]0{1,2}|(\.\d+)?e\+\d+)$/i.test(text) ? String(Number(text.replace(',', '.'))) : text;
  }

  place(column: Column): string {
    const index = this.columns[column];
    return index === undefined ? `row ${this.row.number}` : `cell ${cellName(this.row, index)}`;
  }

  name(column: Column, text = this.text(column)): string {
    return within(this.place(column), () => check(nameSchema, text || undefined, labelOf(column)));
  }

  number(column: NumberColumn): number {
    const label = labelOf(column);
    return within(this.place(column), () =>
      check(schemaOf(RANGES[column]), readStat(label, this.figure(column)), label),
    );
  }

  private damage(): [number, number] {
    const text = this.figure('damage');
    if (DATES.some((date) => date.test(text))) {
      throw new InputError(
        `${this.place('damage')}: DMG is "${text}", a date. The spreadsheet turned damage such as 3/4 into a date, and ` +
          'the day cannot be told from the month. Format the column as text and type it again, or use two columns, Normal DMG and Critical DMG',
      );
    }
    if (this.columns.critical !== undefined && (this.has('critical') || !text.includes('/')))
      return [this.number('damage'), this.number('critical')];
    const inRange = (value: number): number => check(schemaOf(STATS.damage), value, 'DMG');
    return within(this.place('damage'), () => {
      const [normal, critical] = readDamage('DMG', text);
      return [inRange(normal), inRange(critical)];
    });
  }

  private statedType(): Weapon['type'] | undefined {
    const text = this.text('type');
    const type = TYPES.find(([pattern]) => pattern.test(text.normalize('NFKC').replace(/\.$/, '')))?.[1];
    if (this.has('type') && !type)
      throw new InputError(`${this.place('type')}: Type is "${text}"; allowed: ranged, melee`);
    return type;
  }

  hasWeapon(): boolean {
    return (['weapon', 'attacks', 'hit', 'damage', 'critical'] as const).some((column) => this.has(column));
  }

  weapon(warn: Warn): Weapon {
    const name = this.name('weapon', splitMark(this.text('weapon')).name);
    const numbers = { attacks: this.number('attacks'), hit: this.number('hit'), damage: this.damage() };
    // Not tidied, since a line break in a cell separates rules.
    const { rules, unmodelled, problems } = readRuleText(killTeamRules, this.typed('rules'));
    for (const problem of problems) warn(`${this.place('rules')}: ${problem}`);
    const type = this.statedType() ?? weaponType(this.text('weapon'), rules, new Map());
    if (!type) warn(`${this.place('type')}: nothing shows whether ${name} is ranged or melee; guessed melee`);
    return { name, type: type ?? 'melee', ...numbers, rules, unmodelled };
  }

  /** A value under no heading. It usually means that an unquoted comma has split a cell. */
  stray(header: SheetRow): string | undefined {
    const index = this.row.cells.findIndex((cell, i) => tidy(cell) && !tidy(header.cells[i] ?? ''));
    return index < 0 ? undefined : `cell ${cellName(this.row, index)}: "${tidy(this.row.cells[index])}"`;
  }
}
