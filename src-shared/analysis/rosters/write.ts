import Papa from 'papaparse';
import { type Roster, rostersOf } from '../../games/roster';
import { InputError } from '../../base/errors';
import { FORMULA } from '../../import/delimited';
import { ROSTER_FILE } from './json';

export function writeCsv(rosters: Roster[]): string {
  if (rosters.some(({ game }) => game !== rosters[0].game))
    throw new InputError(
      'One CSV cannot hold both games, as their columns differ; give one game at a time, or use JSON',
    );
  const { columns, rows } = rostersOf(rosters[0]).sheet(rosters);
  return `${Papa.unparse([columns, ...rows], { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

/** JSON imports again with everything, and a CSV as far as its columns go. */
export function writeRoster(roster: Roster, format: 'json' | 'csv'): string {
  return format === 'csv' ? writeCsv([roster]) : `${JSON.stringify({ ...ROSTER_FILE, rosters: [roster] }, null, 2)}\n`;
}
