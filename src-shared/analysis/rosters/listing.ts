import { killTeamRules } from '../../games/kill-team/rules';
import { sum } from '../../base/lists';
import type { Report } from '../../tables/report';
import { tableOf, type Table } from '../../tables/table';
import { printRules } from '../../model/registry';
import { armyTable } from '../../games/warhammer-40k/roster/listing';
import { EQUIPMENT } from '../../games/kill-team/import/sheet';
import type { Reading, Team, Weapon } from '../../games/roster';
import { carried } from '../../games/kill-team/roster/write';

const OPERATIVE = ['Operative', 'Count', 'APL', 'Save', 'Wounds'];
const WEAPON = ['Weapon', 'Type', 'ATK', 'HIT', 'DMG', 'WR', 'Not modelled'];

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function weaponCells({ name, type, attacks, hit, damage, rules, unmodelled }: Weapon): string[] {
  return [
    name,
    type,
    `${attacks}`,
    `${hit}+`,
    damage.join('/'),
    printRules(killTeamRules, rules),
    unmodelled.join(', '),
  ];
}

/** An operative's own cells stand on its first row only, as on a datacard. */
function cardRows(own: string[], weapons: Weapon[]): string[][] {
  const rows = weapons.length > 0 ? weapons.map(weaponCells) : [WEAPON.map(() => '')];
  return rows.map((cells, row) => [...OPERATIVE.map((_, i) => (row === 0 && own[i]) || ''), ...cells]);
}

function teamTable({ name, operatives, equipment }: Team): Table {
  const rows = operatives.flatMap(({ name, count, apl, save, wounds, weapons }) =>
    cardRows([name, `${count}`, `${apl ?? ''}`, `${save}+`, `${wounds}`], carried(weapons)),
  );
  if (carried(equipment).length > 0) rows.push(...cardRows([EQUIPMENT], carried(equipment)));
  const columns = [...OPERATIVE, ...WEAPON];
  return tableOf(
    `${name}: ${counted(sum(operatives.map(({ count }) => count)), 'operative')}`,
    columns,
    rows,
    columns.length,
  );
}

/** What was read, a table for each roster. */
export function listingReport({ rosters, warnings }: Reading): Report {
  return {
    title: rosters.length === 1 ? rosters[0].name : counted(rosters.length, 'roster'),
    tables: rosters.map((roster) => (roster.game === 'kill-team' ? teamTable(roster) : armyTable(roster))),
    caption: `Read ${counted(rosters.length, 'roster')}, with ${counted(warnings.length, 'warning')}.`,
  };
}

function teamJson({ name, game, operatives }: Team): object {
  return {
    name,
    game,
    operatives: operatives.map(({ name, count, save, wounds, weapons }) => ({
      name,
      count,
      save,
      wounds,
      weapons: carried(weapons).map(({ name, type, attacks, hit, damage, rules, unmodelled }) => ({
        name,
        type,
        attacks,
        hit,
        damage,
        rules,
        unmodelled,
      })),
    })),
  };
}

/** The public shape of `critmap roster --format json`. An army is given whole. */
export function listingJson({ rosters, warnings }: Reading): string {
  const listed = rosters.map((roster) => (roster.game === 'kill-team' ? teamJson(roster) : roster));
  return `${JSON.stringify({ rosters: listed, warnings }, null, 2)}\n`;
}
