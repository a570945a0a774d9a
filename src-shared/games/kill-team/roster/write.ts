import Papa from 'papaparse';
import { InputError } from '../../../base/errors';
import { killTeamRules } from '../rules';
import { printRules } from '../../../model/registry';
import { ARMY_COLUMNS, unitRows } from '../../warhammer-40k/roster/listing';
import { ROSTER_FILE } from '../../../analysis/rosters/json';
import { numbered } from '../../../import/names';
import { EQUIPMENT } from '../import/sheet';
import { FORMULA } from '../import/sheet-cells';
import type { Roster, Team, Weapon } from '../../roster';

type Row = (string | number)[];

/** Damage takes two columns, because a spreadsheet would turn 3/4 into a date. */
const COLUMNS = [
  'Team',
  'Operative',
  'Count',
  'APL',
  'Save',
  'Wounds',
  'Weapon',
  'Type',
  'ATK',
  'HIT',
  'Normal DMG',
  'Critical DMG',
  'WR',
];

export const carried = (weapons: Weapon[] = []): Weapon[] => weapons.filter(({ stowed }) => !stowed);

function weaponCells({ name, type, attacks, hit, damage, rules, unmodelled }: Weapon): Row {
  return [name, type, attacks, `${hit}+`, ...damage, printRules(killTeamRules, rules, unmodelled)];
}

function rowsOf({ name: team, operatives, equipment }: Team): Row[] {
  // Rows of one name are read as one operative, so namesakes are numbered.
  const rows = numbered(operatives).flatMap(({ name, count, apl, save, wounds, weapons }) => {
    const own = [team, name, count, apl ?? '', `${save}+`, wounds];
    const held = carried(weapons);
    return held.length > 0 ? held.map((weapon) => [...own, ...weaponCells(weapon)]) : [own];
  });
  return [...rows, ...carried(equipment).map((weapon) => [team, EQUIPMENT, '', '', '', '', ...weaponCells(weapon)])];
}

/** The spreadsheet form, one row a weapon. */
function sheetOf(rosters: Roster[]): { columns: string[]; rows: Row[] } {
  const teams = rosters.filter((roster) => roster.game === 'kill-team');
  const armies = rosters.filter((roster) => roster.game === 'warhammer-40k');
  if (teams.length > 0 && armies.length > 0)
    throw new InputError(
      'One CSV cannot hold both games, as their columns differ; give one game at a time, or use JSON',
    );
  if (armies.length > 0) {
    // As numbers, or an AP of -1 would be escaped like a formula.
    const cells = (row: string[]): Row => row.map((cell) => (/^-\d+$/.test(cell) ? Number(cell) : cell));
    const rows = armies.flatMap(({ name, units }) => units.flatMap(unitRows).map((row) => [name, ...cells(row)]));
    return { columns: ['Army', ...ARMY_COLUMNS], rows };
  }
  return { columns: COLUMNS, rows: teams.flatMap(rowsOf).map((row) => COLUMNS.map((_, i) => row[i] ?? '')) };
}

export function writeCsv(rosters: Roster[]): string {
  const { columns, rows } = sheetOf(rosters);
  return `${Papa.unparse([columns, ...rows], { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

/** JSON imports again with everything, and a kill team's CSV as far as its columns go. */
export function writeRoster(roster: Roster, format: 'json' | 'csv'): string {
  return format === 'csv' ? writeCsv([roster]) : `${JSON.stringify({ ...ROSTER_FILE, rosters: [roster] }, null, 2)}\n`;
}
