import { InputError } from '../../../base/errors';
import { tidy, type SheetRow, type Warn } from '../../../import/source';

/** The first name of each is the one that messages use. */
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
export type Columns = Partial<Record<Column, number>>;

const REQUIRED: Column[] = ['operative', 'save', 'wounds', 'weapon', 'attacks', 'hit', 'damage'];
export const HEADER = REQUIRED.map((column) => NAMES[column][0]).join(', ');
/** Fewer known names than this may be a title, or a row of data. */
const HEADER_NAMES = 4;

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([column, names]) => names.map((name) => [plain(name), column as Column])),
);

export const labelOf = (column: Column): string => NAMES[column][0];

/** "H2". */
export function cellName(row: SheetRow, index: number): string {
  let letters = '';
  for (let rest = index; rest >= 0; rest = Math.floor(rest / 26) - 1)
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  return letters + row.number;
}

export function isHeader({ cells }: SheetRow): boolean {
  return new Set(cells.flatMap((cell) => BY_NAME.get(plain(cell)) ?? [])).size >= HEADER_NAMES;
}

const isName = (cell: string): boolean => BY_NAME.has(plain(cell)) || plain(cell) === 'name';

/** The header that two rows make together, as when DMG stands over Normal and Crit. The lower name counts. */
export function joinHeaders(upper: SheetRow, lower: SheetRow): SheetRow | undefined {
  if ([upper, lower].some(({ cells }) => cells.filter(isName).length < 2)) return undefined;
  // A row of data may hold names by chance, but it holds numbers too.
  if ([upper, lower].some(({ cells }) => cells.some((cell) => /^\s*\d/.test(cell)))) return undefined;
  const length = Math.max(upper.cells.length, lower.cells.length);
  const cells = Array.from({ length }, (_, i) => tidy(lower.cells[i] ?? '') || (upper.cells[i] ?? ''));
  const joined = { number: upper.number, cells };
  return isHeader(joined) ? joined : undefined;
}

export function readHeader(row: SheetRow, warn: Warn): Columns {
  const named = row.cells.map((cell) => BY_NAME.get(plain(cell)));
  // A bare "Name" is whichever of the two names has no other column.
  const bare = (['operative', 'weapon'] as const).filter((column) => !named.includes(column));
  const columns: Columns = {};
  row.cells.forEach((cell, index) => {
    const column = named[index] ?? (plain(cell) === 'name' ? bare.shift() : undefined);
    if (!column) {
      if (tidy(cell)) warn(`the column "${tidy(cell)}" (cell ${cellName(row, index)}) is not read`);
      return;
    }
    const earlier = columns[column];
    if (earlier !== undefined) {
      const cells = `${cellName(row, earlier)} and ${cellName(row, index)}`;
      throw new InputError(`cells ${cells} both head a ${labelOf(column)} column; rename or remove one`);
    }
    columns[column] = index;
  });
  const missing = REQUIRED.filter((column) => columns[column] === undefined).map(labelOf);
  if (missing.length > 0)
    throw new InputError(`the header in row ${row.number} has no ${missing.join(' or ')} column; it needs ${HEADER}`);
  return columns;
}
