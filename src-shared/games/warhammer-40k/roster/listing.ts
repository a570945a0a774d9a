import { unique, sum } from '../../../base/lists';
import { plural } from '../../../base/words';
import type { RosterContents, Listing, RosterSheet } from '../../../model/game';
import { printRules } from '../../../model/registry';
import { describeGroup } from '../describe';
import { warhammerRules } from '../rules';
import type { Army, ArmyUnit, ArmyWeapon } from './army';

const UNIT = ['Unit', 'Points', 'Models'];
const WEAPON = ['Weapon', 'Type', 'Count', 'A', 'Skill', 'S', 'AP', 'D', 'Rules', 'Not modelled'];
export const ARMY_COLUMNS = [...UNIT, ...WEAPON];

/** "6 units, 815 points". */
export const armySize = ({ units }: Army): string =>
  `${plural(units.length, 'unit')}, ${sum(units.map(({ points }) => points))} points`;

/** Count, A, Skill, S, AP and D, as on a datasheet. */
export function statCells({ count = 1, attacks, skill, strength, ap, damage }: ArmyWeapon): string[] {
  return [count, attacks, skill ? `${skill}+` : 'N/A', strength, -Math.abs(ap), damage].map(String);
}

function weaponCells(weapon: ArmyWeapon): string[] {
  const { name, type, rules, unmodelled = [] } = weapon;
  return [name, type, ...statCells(weapon), printRules(warhammerRules, rules), unmodelled.join(', ')];
}

/** A unit's groups and its weapons run down side by side. */
export function unitRows({ name, points, groups, weapons }: ArmyUnit): string[][] {
  const held = weapons.filter(({ stowed }) => !stowed);
  return Array.from({ length: Math.max(groups.length, held.length) }, (_, i) => [
    ...(i === 0 ? [name, `${points}`] : ['', '']),
    groups[i] ? describeGroup(groups[i]) : '',
    ...(held[i] ? weaponCells(held[i]) : WEAPON.map(() => '')),
  ]);
}

export const armyListing = (army: Army): Listing => ({
  title: `${army.name}: ${armySize(army)}`,
  columns: ARMY_COLUMNS,
  rows: army.units.flatMap(unitRows),
});

export function armySheet(armies: Army[]): RosterSheet {
  // As numbers, or an AP of -1 would be escaped like a formula.
  const cells = (row: string[]): (string | number)[] => row.map((cell) => (/^-\d+$/.test(cell) ? Number(cell) : cell));
  const rows = armies.flatMap(({ name, units }) => units.flatMap(unitRows).map((row) => [name, ...cells(row)]));
  return { columns: ['Army', ...ARMY_COLUMNS], rows };
}

export function armyContents({ units }: Army): RosterContents {
  const weapons = units.flatMap((unit) => unit.weapons);
  const profiles = [...units.flatMap(({ groups }) => groups), ...weapons];
  return {
    members: units.map(({ name }) => name),
    weapons: weapons.map(({ name }) => name),
    unmodelled: unique([
      ...profiles.flatMap(({ unmodelled }) => unmodelled ?? []),
      ...units.flatMap(({ abilities }) => abilities ?? []),
    ]),
  };
}
