import { InputError } from '../../../base/errors';
import type { Operative, Team, Weapon } from '../roster/team';
import { distinct } from '../../../import/names';
import { finishTeam } from './rows';
import { Cells } from './sheet-cells';
import { labelOf, LAYOUT, type Columns } from './sheet-columns';
import { TOTAL } from '../../../import/sheet-cells';
import { sheetReaders } from '../../../import/sheet-files';
import { tablesOf, type Table } from '../../../import/sheet-tables';
import type { Warn } from '../../../import/source';

/** In the Operative column, for weapons that belong to the team. */
export const EQUIPMENT = 'Team equipment';

const OWN = ['count', 'apl', 'save', 'wounds'] as const;
type Stats = Partial<Record<(typeof OWN)[number], { value: number; place: string }>>;

/** An operative, as far as the rows have told of it. */
interface Draft {
  name: string;
  first: Cells;
  stats: Stats;
  /** The operative before it, whose Save and Wounds its blank cells continue. */
  above?: Draft;
  weapons: Weapon[];
}

const isEquipment = ({ name }: Draft): boolean => name.toLowerCase() === EQUIPMENT.toLowerCase();

function addRow(draft: Draft, cells: Cells, warn: Warn): void {
  for (const column of OWN) {
    if (!cells.has(column)) continue;
    const [value, place] = [cells.number(column), cells.place(column)];
    const held = (draft.stats[column] ??= { value, place });
    if (held.value !== value) {
      throw new InputError(
        `${place}: ${labelOf(column)} of ${draft.name} is ${value}, but ${held.value} in ${held.place}; make them agree, or give the operatives different names`,
      );
    }
  }
  if (cells.hasWeapon()) draft.weapons.push(cells.weapon(warn));
}

function operativeOf({ name, first, stats, above, weapons }: Draft, warn: Warn): Operative[] {
  if (weapons.length === 0 && !stats.save && !stats.wounds) {
    warn(`skipped row ${first.row.number}, "${name}": it has no stats`);
    return [];
  }
  const [save, wounds] = (['save', 'wounds'] as const).map((column) => {
    const continued = !stats[column] && !first.text(column) && above?.stats[column];
    if (continued) {
      stats[column] = continued;
      warn(
        `${first.place(column)}: ${labelOf(column)} of ${name} is blank; took ${continued.value} from ${continued.place}`,
      );
    }
    return stats[column]?.value ?? first.number(column);
  });
  const count = stats.count?.value ?? 1;
  return [{ name, count, save, wounds, ...(stats.apl && { apl: stats.apl.value }), weapons: distinct(weapons) }];
}

/**
 * The roster that each table starts, if any. Titles may be teams or only sections of one, such as Leaders.
 * They are taken as teams when one operative's name stands under two of them.
 */
function rosterNames(tables: Table[], columns: Columns[], name: string, warn: Warn): (string | undefined)[] {
  if (columns.some(({ team }) => team !== undefined)) return [];
  const titles = tables.map(({ title }) => title?.text);
  const owners = new Map<string, string>();
  let owner = name;
  for (const [i, { rows }] of tables.entries()) {
    owner = titles[i] ?? owner;
    for (const cells of rows.map((row) => new Cells(row, columns[i]))) {
      const key = cells.text('operative').toLowerCase();
      if (!key || !cells.hasWeapon()) continue;
      if ((owners.get(key) ?? owner) !== owner) {
        const reason = `${cells.text('operative')} is under both "${owners.get(key)}" and "${owner}"`;
        warn(`${reason}, so each titled table is a roster; to choose otherwise, add a Team column`);
        return titles;
      }
      owners.set(key, owner);
    }
  }
  if (new Set(owners.values()).size > 1) warn('the tables are read as one roster; to part them, add a Team column');
  return [];
}

/** One row a weapon. Gives a roster for each name in the Team column, or one called `name`, or none if it is empty. */
function readSheet(tables: Table[], name: string, warn: Warn): Team[] {
  const columns = tables.map(({ header }) => LAYOUT.readHeader(header, warn));
  const starts = rosterNames(tables, columns, name, warn);
  const teams = new Map<string, Map<string, Draft>>();
  let team = name;
  let draft: Draft | undefined;
  for (const [i, { header, rows }] of tables.entries()) {
    const start = starts[i];
    if (start && start !== team) [team, draft] = [start, undefined];
    for (const row of rows) {
      if (starts[i + 1] && row === tables[i + 1].title?.row) continue;
      const cells = new Cells(row, columns[i]);
      cells.noteStray(header, warn);
      if (cells.text('team')) team = cells.name('team');
      if (!cells.has('operative') && !cells.hasWeapon() && !OWN.some((column) => cells.has(column))) continue;
      if (!cells.has('weapon') && TOTAL.test(cells.text('operative'))) {
        warn(`skipped row ${row.number}: it is a row of totals`);
        continue;
      }
      const operative = cells.name('operative', cells.text('operative') || draft?.name);
      const drafts = teams.get(team) ?? new Map<string, Draft>();
      const key = operative.toLowerCase();
      draft = drafts.get(key) ?? { name: operative, first: cells, stats: {}, above: draft, weapons: [] };
      teams.set(team, drafts.set(key, draft));
      addRow(draft, cells, warn);
    }
  }
  return [...teams].flatMap(([name, drafts]) => {
    const all = [...drafts.values()];
    const operatives = all.filter((each) => !isEquipment(each)).flatMap((each) => operativeOf(each, warn));
    const equipment = all.filter(isEquipment).flatMap(({ weapons }) => weapons);
    if (operatives.length + equipment.length === 0) return [];
    return finishTeam({ name, game: 'kill-team', operatives, equipment }, warn);
  });
}

export const TEAM_SHEETS = sheetReaders({
  header: LAYOUT.header,
  member: 'operative',
  tablesOf: (rows) => tablesOf(rows, LAYOUT),
  read: readSheet,
});
