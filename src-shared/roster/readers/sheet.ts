import { InputError } from '../../errors';
import type { Operative, Team, Weapon } from '../roster';
import { distinct, finishTeam } from './kill-team-rows';
import { Cells } from './sheet-cells';
import { isHeader, labelOf, readHeader, type Columns, type SheetRow } from './sheet-columns';
import { tidy, type Warn } from './source';

/** In the Operative column, for weapons that belong to the team. */
export const EQUIPMENT = 'Team equipment';

const TOTAL = /^((grand |sub-? ?)?totals?|sum|average|mean):?$/i;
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
    if (!cells.text(column)) continue;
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
  const [save, wounds] = (['save', 'wounds'] as const).map(
    (column) => (stats[column] ??= above?.stats[column])?.value ?? first.number(column),
  );
  const count = stats.count?.value ?? 1;
  return [{ name, count, save, wounds, ...(stats.apl && { apl: stats.apl.value }), weapons: distinct(weapons) }];
}

/** One row a weapon. Gives a roster for each name in the Team column, or one called `name`. */
export function readSheet(rows: SheetRow[], name: string, warn: Warn): Team[] {
  const teams = new Map<string, Map<string, Draft>>();
  let head: { row: SheetRow; columns: Columns } | undefined;
  let team = name;
  let draft: Draft | undefined;
  for (const row of rows) {
    if (isHeader(row)) head = { row, columns: readHeader(row, warn) };
    if (!head || head.row === row || !row.cells.some(tidy)) continue;
    const cells = new Cells(row, head.columns);
    const stray = cells.stray(head.row);
    if (stray) warn(`${stray} is under no heading and is not read; a cell that holds the separator needs quotes`);
    if (cells.text('team')) team = cells.name('team');
    if (!cells.text('operative') && !cells.hasWeapon() && !OWN.some((column) => cells.text(column))) continue;
    if (!cells.text('weapon') && TOTAL.test(cells.text('operative'))) {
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
  const rosters = [...teams].flatMap(([name, drafts]) => {
    const all = [...drafts.values()];
    const operatives = all.filter((each) => !isEquipment(each)).flatMap((each) => operativeOf(each, warn));
    const equipment = all.filter(isEquipment).flatMap(({ weapons }) => weapons);
    if (operatives.length + equipment.length === 0) return [];
    return finishTeam({ name, game: 'kill-team', operatives, equipment }, warn);
  });
  if (rosters.length === 0) throw new InputError('has a header but no operative under it');
  return rosters;
}
