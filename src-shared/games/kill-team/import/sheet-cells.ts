import { InputError, within } from '../../../base/errors';
import { killTeamRules } from '../rules';
import { STATS } from '../schema';
import { check } from '../../../base/check';
import { readRuleText } from '../../../model/rule-text';
import { count, schemaOf } from '../../../model/values';
import { RowCells } from '../../../import/sheet-cells';
import type { Weapon } from '../roster/team';
import { labelOf, LAYOUT, type Column, type Columns } from './sheet-columns';
import type { SheetRow, Warn } from '../../../import/source';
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

export class Cells extends RowCells<Column> {
  constructor(row: SheetRow, columns: Columns) {
    super(row, columns, LAYOUT);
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

  hasWeapon(): boolean {
    return (['weapon', 'attacks', 'hit', 'damage', 'critical'] as const).some((column) => this.has(column));
  }

  weapon(warn: Warn): Weapon {
    const name = this.name('weapon', splitMark(this.text('weapon')).name);
    const numbers = { attacks: this.number('attacks'), hit: this.number('hit'), damage: this.damage() };
    const { rules, unmodelled, problems } = readRuleText(killTeamRules, this.typed('rules'));
    for (const problem of problems) warn(`${this.place('rules')}: ${problem}`);
    const type = this.weaponType('type') ?? weaponType(this.text('weapon'), rules, new Map());
    if (!type) warn(`${this.place('type')}: nothing shows whether ${name} is ranged or melee; guessed melee`);
    return { name, type: type ?? 'melee', ...numbers, rules, unmodelled };
  }
}
