// An army from a spreadsheet: Critmap's own CSV, or one typed from datasheets.
import { check } from '../../../base/check';
import { InputError } from '../../../base/errors';
import { groupBy, sum, unique } from '../../../base/lists';
import { same } from '../../../model/merge';
import { isMonsterOrVehicle } from '../keywords';
import { nameKey } from '../library/names';
import { armySchema, type Army, type ArmyUnit, type ArmyWeapon } from '../roster/army';
import { isWeaponRule } from '../rules';
import { readWeaponText } from '../weapon-text';
import { loadoutOf } from './loadout';
import { noteArmy } from './roster';
import { Cells } from './sheet-cells';
import { ARMY_LAYOUT, armyTables, type Column } from './sheet-columns';
import { weaponOfMode } from './weapons';
import { numbered } from '../../../import/names';
import { TOTAL } from '../../../import/sheet-cells';
import { sheetReaders } from '../../../import/sheet-files';
import type { ColumnsOf } from '../../../import/sheet-layout';
import type { Table } from '../../../import/sheet-tables';
import type { Warn } from '../../../import/source';

/** A unit and its rows. */
interface Draft {
  name: string;
  rows: Cells[];
}

function columnsOf({ header, rows }: Table, warn: Warn): ColumnsOf<Column> {
  const { eitherKeywords, ...columns } = ARMY_LAYOUT.readHeader(header, warn);
  const holdsRules = (index: number | undefined): boolean =>
    rows.some(({ cells }) => {
      const { rules, against, targets } = readWeaponText(cells[index ?? -1] ?? '');
      return Object.keys(rules).some(isWeaponRule) || Boolean(against ?? targets);
    });
  // "Keywords" and "Abilities" are the weapon's where they hold a weapon's rules.
  if (columns.rules === undefined && holdsRules(eitherKeywords)) return { ...columns, rules: eitherKeywords };
  const keywords = columns.keywords ?? eitherKeywords;
  return columns.rules === undefined && holdsRules(columns.abilities)
    ? { ...columns, keywords, rules: columns.abilities, abilities: undefined }
    : { ...columns, keywords };
}

/** A row that names a unit again continues it, unless it plainly starts another of that name. */
function startsAnother({ rows }: Draft, cells: Cells): boolean {
  if (!cells.has('unit') || !cells.hasGroup()) return false;
  const weaponOf = (row: Cells): string =>
    [row.text('weapon'), row.text('type'), row.has('ws'), row.text('group')].join();
  return rows.some((row) => !row.has('unit') || (row.hasGroup() && weaponOf(row) === weaponOf(cells)));
}

/** Where the sheet does not say which weapons are alternatives, a model chooses between them as in a roster. */
function chosen(unit: ArmyUnit, { columns }: Cells, warn: Warn): ArmyWeapon[] {
  const models = sum(unit.groups.map((group) => group.models));
  const uncounted = unit.weapons.filter(({ count }) => !count).map(({ name }) => name);
  if (models > 1 && uncounted.length > 0)
    warn(`${unit.name}: no Count for ${uncounted.join(', ')}; guessed one for each of its ${models} models`);
  const listed = unit.weapons.map((weapon) => ({ ...weapon, count: weapon.count ?? models }));
  if (columns.modeOf !== undefined) return numbered(listed);
  const arms = [...groupBy(listed, ({ type, name }) => `${type} ${weaponOfMode(name)}`).values()].flatMap((modes) => {
    const areModes = modes.every(({ name }) => !/ \(\d+\)$/.test(name));
    return (areModes ? [modes] : modes.map((mode) => [mode])).map((each) => ({
      name: weaponOfMode(each[0].name),
      modes: each,
      count: each[0].count,
    }));
  });
  // The CSV of release 1.0 lists only the pistols that fire.
  const weapons = loadoutOf([{ models, arms }], isMonsterOrVehicle(unit.keywords) || columns.unmodelled !== undefined);
  const changed = weapons.filter(
    ({ name, count, modeOf, stowed }) =>
      modeOf || stowed || !listed.some((each) => each.name === name && each.count === count),
  );
  if (changed.length > 0) {
    const names = changed.map(({ name }) => name).join(', ');
    warn(`${unit.name}: guessed that ${names} cannot all be used at once; to say otherwise, add a "Mode of" column`);
  }
  return weapons;
}

function unitOf({ name, rows }: Draft, warn: Warn): ArmyUnit[] {
  const first = (column: Column): Cells | undefined => rows.find((row) => row.has(column));
  const armed = rows.filter((row) => row.hasWeapon());
  // A sheet may repeat the unit's stats beside each of its weapons.
  const described = rows.filter((row) => row.hasGroup()).map((row) => ({ row, group: row.group(name) }));
  const groups = described
    .filter(
      ({ row, group }, i) =>
        (row.columns.unmodelled !== undefined && !row.has('unit')) ||
        !described.slice(0, i).some((each) => same(each.group, group)),
    )
    .map(({ group }) => group);
  if (groups.length === 0) {
    if (armed[0]) throw new InputError(`${armed[0].place('toughness')}: ${name} has no T, Sv and W`);
    warn(`skipped row ${rows[0].row.number}, "${name}": it has no stats`);
    return [];
  }
  if (!first('points') && rows[0].columns.points !== undefined)
    warn(`${rows[0].place('points')}: ${name} has no Points; took 0`);
  const modifiers = rows.flatMap((row) => row.modifiers('modifier'));
  const unit = {
    name,
    points: first('points')?.number('points') ?? 0,
    keywords: unique(rows.flatMap((row) => row.list('keywords'))),
    groups: numbered(groups),
    weapons: armed.map((row) => row.weapon(warn)),
    abilities: unique(rows.flatMap((row) => row.list('abilities', /[;\n]/))),
    ...(modifiers.length > 0 && { modifiers }),
    ...(first('leads') && { leads: first('leads')!.name('leads') }),
  };
  return [{ ...unit, weapons: chosen(unit, armed[0] ?? rows[0], warn) }];
}

function draftsOf(rows: Cells[], warn: Warn): Draft[] {
  const drafts: Draft[] = [];
  const byName = new Map<string, Draft>();
  let draft: Draft | undefined;
  for (const cells of rows) {
    if (!cells.has('unit') && !cells.hasGroup() && !cells.hasWeapon() && !cells.has('modifier')) continue;
    const name = cells.name('unit', cells.text('unit') || draft?.name);
    draft = byName.get(name.toLowerCase());
    if (draft && startsAnother(draft, cells)) {
      warn(`${cells.place('unit')}: read as another unit called ${name}`);
      draft = undefined;
    }
    if (!draft) drafts.push((draft = { name, rows: [] }));
    byName.set(name.toLowerCase(), draft);
    draft.rows.push(cells);
  }
  return drafts;
}

function armyOf(name: string, rows: Cells[], warn: Warn): Army[] {
  const read = numbered(draftsOf(rows, warn).flatMap((draft) => unitOf(draft, warn)));
  if (read.length === 0) return [];
  const units = read.map(({ leads, ...unit }) => {
    const hosts = leads ? read.filter((other) => other.name !== unit.name && !other.leads) : [];
    const host =
      hosts.find((each) => each.name === leads) ?? hosts.find((each) => nameKey(each.name) === nameKey(leads!));
    if (leads && !host) warn(`${unit.name}: there is no unit called ${leads} that it could lead`);
    return host ? { ...unit, leads: host.name } : unit;
  });
  if (units.every(({ keywords }) => keywords.length === 0))
    warn('no unit has keywords, so rules such as Anti-Vehicle never apply to them; add a "Unit keywords" column');
  const modifiers = rows.flatMap((row) => row.modifiers('armyModifier'));
  const edition = rows.find((row) => row.has('edition'))?.number('edition') ?? 11;
  const whole = { name, game: 'warhammer-40k', edition, units, ...(modifiers.length > 0 && { modifiers }) };
  const army = check(armySchema, whole, 'the army');
  noteArmy(army, warn);
  return [army];
}

/** Gives an army for each name in the Army column, or one called `name`, or none if it is empty. */
function read(tables: Table[], name: string, warn: Warn): Army[] {
  let army = name;
  const rows = tables.flatMap((table) => {
    const columns = columnsOf(table, warn);
    return table.rows.flatMap((row) => {
      const cells = new Cells(row, columns);
      cells.noteStray(table.header, warn);
      if (cells.has('weapon') || !TOTAL.test(cells.text('unit') || cells.text('army'))) return [cells];
      warn(`skipped row ${row.number}: it is a row of totals`);
      return [];
    });
  });
  const armies = groupBy(rows, (cells) => (army = cells.text('army') ? cells.name('army') : army));
  return [...armies].flatMap(([each, own]) => armyOf(each, own, warn));
}

export const ARMY_SHEETS = sheetReaders({ header: 'Unit, T, Sv, W', member: 'unit', tablesOf: armyTables, read });
