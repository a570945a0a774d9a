import { Layout, type ColumnsOf } from '../../../import/sheet-layout';

const NAMES = {
  team: ['Team', 'Kill team', 'Team name', 'Roster', 'Faction'],
  operative: ['Operative', 'Operatives', 'Operative name', 'Model', 'Model name', 'Unit'],
  count: ['Count', 'Number', 'Qty', 'Quantity'],
  apl: ['APL'],
  save: ['Save', 'Sv', 'Saves'],
  wounds: ['Wounds', 'Wound', 'W', 'Wnd', 'Wnds', 'HP'],
  weapon: ['Weapon', 'Weapons', 'Weapon name'],
  type: ['Type', 'Weapon type', 'Kind', 'Ranged/melee'],
  attacks: ['ATK', 'Attacks', 'Attack', 'A', 'Att', 'Atks', 'Attack dice'],
  hit: ['HIT', 'To hit', 'Hit on', 'BS', 'WS', 'BS/WS', 'WS/BS', 'Skill'],
  damage: [
    'DMG',
    'Damage',
    'D',
    'Normal',
    'Normal DMG',
    'Normal damage',
    'DMG normal',
    'Damage normal',
    'Norm DMG',
    'ND',
  ],
  critical: [
    'Critical DMG',
    'Critical damage',
    'Critical',
    'Crit',
    'Crit DMG',
    'Crit damage',
    'DMG crit',
    'DMG critical',
    'Damage crit',
    'Damage critical',
    'CD',
  ],
  rules: ['WR', 'Rules', 'Weapon rules', 'Special rules', 'SR'],
};

export type Column = keyof typeof NAMES;
export type Columns = ColumnsOf<Column>;

const REQUIRED: Column[] = ['operative', 'save', 'wounds', 'weapon', 'attacks', 'hit', 'damage'];
export const LAYOUT = new Layout(NAMES, REQUIRED, ['operative', 'weapon']);

export const labelOf = (column: Column): string => LAYOUT.labelOf(column);
