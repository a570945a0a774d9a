import { type Roster, rostersOf } from '../../games/roster';
import { counted } from '../../base/words';
import type { Report } from '../../tables/report';
import { tableOf, type Table } from '../../tables/table';
import type { Reading } from '../../games/roster';

function rosterTable(roster: Roster): Table {
  const { title, columns, rows } = rostersOf(roster).listing(roster);
  return tableOf(title, columns, rows, columns.length);
}

/** What was read, a table for each roster. */
export function listingReport({ rosters, warnings }: Reading): Report {
  return {
    title: rosters.length === 1 ? rosters[0].name : counted(rosters.length, 'roster'),
    tables: rosters.map(rosterTable),
    caption: `Read ${counted(rosters.length, 'roster')}, with ${counted(warnings.length, 'warning')}.`,
  };
}

/** The public shape of `critmap roster --format json`. */
export function listingJson({ rosters, warnings }: Reading): string {
  const listed = rosters.map((roster) => rostersOf(roster).json(roster));
  return `${JSON.stringify({ rosters: listed, warnings }, null, 2)}\n`;
}
