import type { RosterSheet } from '../../../model/game';
import type { Team, Weapon } from './team';
import { killTeamRules } from '../rules';
import { printRules } from '../../../model/registry';
import { numbered } from '../../../import/names';
import { EQUIPMENT } from '../import/sheet';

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
export function teamSheet(teams: Team[]): RosterSheet {
  return { columns: COLUMNS, rows: teams.flatMap(rowsOf).map((row) => COLUMNS.map((_, i) => row[i] ?? '')) };
}
