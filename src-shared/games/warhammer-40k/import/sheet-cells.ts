// One row of an army's spreadsheet, as a group of models and as a weapon.
import { check, parseJson } from '../../../base/check';
import { InputError, within } from '../../../base/errors';
import type { Dice } from '../../../dice/expression';
import { readRuleText } from '../../../model/rule-text';
import { count, schemaOf } from '../../../model/values';
import { modifierSchema, type Modifier } from '../modifiers/schema';
import type { ArmyUnit, ArmyWeapon } from '../roster/army';
import { warhammerRules } from '../rules';
import { STATS } from '../schema';
import { ARMY_LAYOUT, type Column } from './sheet-columns';
import { readDice, readMode } from './weapons';
import { RowCells } from '../../../import/sheet-cells';
import type { ColumnsOf } from '../../../import/sheet-layout';
import { tidy, type SheetRow, type Warn } from '../../../import/source';
import { readStat } from '../../../import/stats';

type Group = ArmyUnit['groups'][number];

const RANGES = {
  ...STATS,
  ws: STATS.skill,
  bs: STATS.skill,
  feelNoPain: STATS.skill,
  points: count(0, 9999),
  edition: count(10, 11),
};

/** As `describeGroup` writes it: "5 × T4 3+ 5++ W2, Stealth". */
const DESCRIBED = /^(?:(\d+) ?[×x] ?)?T(\d+) (?:(\d)\+|no save) (?:(\d)\+\+ )?W(\d+)(?:,(.*))?$/i;

export class Cells extends RowCells<Column> {
  constructor(row: SheetRow, columns: ColumnsOf<Column>) {
    super(row, columns, ARMY_LAYOUT);
  }

  /** A bad value is blamed on `column`, the cell that it was found in. */
  number(stat: Column & keyof typeof RANGES, text = this.figure(stat), column: Column = stat): number {
    const label = ARMY_LAYOUT.labelOf(stat);
    const value = (): number => readStat(label, text.replace(/\+{2,}$/, '+'));
    return within(this.place(column), () => check(schemaOf(RANGES[stat]), value(), label));
  }

  private dice(column: 'attacks' | 'strength' | 'damage'): Dice {
    const label = ARMY_LAYOUT.labelOf(column);
    const value = (): Dice => readDice(label, this.figure(column));
    return within(this.place(column), () => check(schemaOf<Dice>(STATS[column]), value(), label));
  }

  list(column: Column, separator = /[,;\n]/): string[] {
    return this.has(column) ? this.typed(column).split(separator).map(tidy).filter(Boolean) : [];
  }

  private isTicked(column: Column): boolean {
    const text = this.text(column);
    if (!this.has(column) || /^(no?|false|0)$/i.test(text)) return false;
    if (/^(y|yes|true|1|x|✓)$/i.test(text)) return true;
    throw new InputError(`${this.place(column)}: ${ARMY_LAYOUT.labelOf(column)} is "${text}"; allowed: yes, no`);
  }

  modifiers(column: 'modifier' | 'armyModifier'): Modifier[] {
    if (!this.has(column)) return [];
    return [within(this.place(column), () => check(modifierSchema, parseJson(this.text(column)), 'the modifier'))];
  }

  hasGroup(): boolean {
    return (['models', 'toughness', 'save', 'wounds'] as const).some((column) => this.has(column));
  }

  private describedGroup(): Omit<Group, 'name'> | undefined {
    const [found, models = '1', toughness, save = '7', invulnerable, wounds, rest = ''] =
      DESCRIBED.exec(this.text('models')) ?? [];
    if (!found) return undefined;
    const { rules } = readRuleText(warhammerRules, rest);
    // As typed, since a footnote's star is what says that a save has a condition.
    const pieces = rest.split(',').map(tidy);
    const unmodelled = pieces.filter((piece) => readRuleText(warhammerRules, piece).unmodelled.length > 0);
    return {
      models: this.number('models', models),
      toughness: this.number('toughness', toughness, 'models'),
      save: this.number('save', save, 'models'),
      ...(invulnerable && { invulnerable: this.number('invulnerable', invulnerable, 'models') }),
      wounds: this.number('wounds', wounds, 'models'),
      ...(Object.keys(rules).length > 0 && { rules }),
      ...(unmodelled.length > 0 && { unmodelled }),
    };
  }

  private typedGroup(): Omit<Group, 'name'> {
    // One cell may hold both saves: "3+/4++".
    const [save, second] = this.figure('save').split(/ ?[/ ] ?(?=\d\+\+$)/);
    return {
      models: this.has('models') ? this.number('models') : 1,
      toughness: this.number('toughness'),
      save: save && !this.has('save') ? 7 : this.number('save', save),
      ...(second && { invulnerable: this.number('invulnerable', second, 'save') }),
      ...(this.has('invulnerable') && { invulnerable: this.number('invulnerable') }),
      wounds: this.number('wounds'),
      ...(this.has('feelNoPain') && { rules: { feelNoPain: this.number('feelNoPain') } }),
    };
  }

  group(unit: string): Group {
    return {
      name: this.name('group', this.text('group') || unit),
      ...(this.describedGroup() ?? this.typedGroup()),
      ...(this.has('groupKeywords') && { keywords: this.list('groupKeywords') }),
      ...(this.isTicked('character') && { character: true }),
    };
  }

  hasWeapon(): boolean {
    return (['weapon', 'attacks', 'strength', 'damage'] as const).some((column) => this.has(column));
  }

  private type(warn: Warn): ArmyWeapon['type'] {
    const stated = this.weaponType('type');
    if (stated) return stated;
    if (this.has('range')) return /^m[eê]l/i.test(this.text('range')) ? 'melee' : 'ranged';
    if (this.has('ws') !== this.has('bs')) return this.has('ws') ? 'melee' : 'ranged';
    if (!/torrent/i.test(this.text('rules')))
      warn(`${this.place('type')}: nothing shows whether ${this.text('weapon')} is ranged or melee; guessed ranged`);
    return 'ranged';
  }

  /** Without a count where the row gives none. Each stat is checked here, so that a message can name its cell. */
  weapon(warn: Warn): ArmyWeapon {
    const type = this.type(warn);
    const own = type === 'melee' ? 'ws' : 'bs';
    const skill = this.has(own) || this.columns.skill === undefined ? own : 'skill';
    const needsSkill = this.has(skill) || !/torrent/i.test(this.text('rules'));
    const ap = this.text('ap') && !this.has('ap') ? '0' : this.figure('ap').replace(/^[-‐-―−]|[()]/g, '');
    const stats = {
      A: `${this.dice('attacks')}`,
      [own.toUpperCase()]: needsSkill ? `${this.number(skill)}` : '',
      S: `${this.dice('strength')}`,
      AP: `${this.number('ap', ap)}`,
      D: `${this.dice('damage')}`,
      KEYWORDS: this.typed('rules'),
    };
    const profile = { name: this.name('weapon'), type: '', stats };
    const weapon = within(this.place('rules'), () => readMode(profile, warn));
    const unmodelled = [...new Set([...(weapon.unmodelled ?? []), ...this.list('unmodelled')])];
    return {
      ...weapon,
      ...(unmodelled.length > 0 && { unmodelled }),
      ...(this.has('count') && { count: this.number('count') }),
      ...(this.has('modeOf') && { modeOf: this.name('modeOf') }),
    };
  }
}
