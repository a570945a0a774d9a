import { unique, sum } from '../../../base/lists';
import { plural } from '../../../base/words';
import type { RosterContents, Listing, RosterSheet } from '../../../model/game';
import { describeGroup } from '../describe';
import { isOn, labelOf } from '../modifiers/picks';
import type { Modifier } from '../modifiers/schema';
import { printWeaponRules } from '../weapon-text';
import { unmodelledAbilities, type Army, type ArmyUnit, type ArmyWeapon } from './army';

const UNIT = ['Unit', 'Points', 'Models'];
const WEAPON = ['Weapon', 'Type', 'Count', 'A', 'Skill', 'S', 'AP', 'D', 'Rules', 'Not modelled'];

/** "6 units, 815 points". */
export const armySize = ({ units }: Army): string =>
  `${plural(units.length, 'unit')}, ${sum(units.map(({ points }) => points))} points`;

/** Count, A, Skill, S, AP and D, as on a datasheet. */
export function statCells({ count = 1, attacks, skill, strength, ap, damage }: ArmyWeapon): string[] {
  return [count, attacks, skill ? `${skill}+` : 'N/A', strength, -Math.abs(ap), damage].map(String);
}

function weaponCells(weapon: ArmyWeapon): string[] {
  const { name, type, unmodelled = [] } = weapon;
  return [name, type, ...statCells(weapon), printWeaponRules(weapon), unmodelled.join(', ')];
}

const heldBy = ({ weapons }: ArmyUnit): ArmyWeapon[] => weapons.filter(({ stowed }) => !stowed);

/** A further column, with the cells that run down it beside a unit. */
type Extra = [heading: string, cellsOf: (unit: ArmyUnit) => (string | undefined)[]];

/** A unit's groups and its weapons run down side by side. */
function unitRows(unit: ArmyUnit, extras: Extra[]): string[][] {
  const { name, points, groups } = unit;
  const [held, more] = [heldBy(unit), extras.map(([, cellsOf]) => cellsOf(unit))];
  return Array.from({ length: Math.max(...[groups, held, ...more].map(({ length }) => length)) }, (_, i) => [
    ...(i === 0 ? [name, `${points}`] : ['', '']),
    groups[i] ? describeGroup(groups[i]) : '',
    ...(held[i] ? weaponCells(held[i]) : WEAPON.map(() => '')),
    ...more.map((cells) => cells[i] ?? ''),
  ]);
}

const headingsOf = (extras: Extra[]): string[] => [...UNIT, ...WEAPON, ...extras.map(([heading]) => heading)];

const LEADS: Extra = ['Leads', ({ leads }) => [leads]];
const toggleOf = (modifier: Modifier): string => `${labelOf(modifier)}${isOn(modifier) ? '' : ': off'}`;
const ABILITIES: Extra = ['Abilities modelled', ({ modifiers = [] }) => unique(modifiers.map(toggleOf))];

export function armyListing(army: Army): Listing {
  const extras = [LEADS, ABILITIES].filter(([, cellsOf]) => army.units.flatMap(cellsOf).some(Boolean));
  return {
    title: `${army.name}: ${armySize(army)}`,
    columns: headingsOf(extras),
    rows: army.units.flatMap((unit) => unitRows(unit, extras)),
  };
}

const modifierCell = ({ text: _, ...modifier }: Modifier): string => JSON.stringify(modifier);

/** All else that the figures depend on. `import/sheet.ts` reads them back. */
const SHEET_EXTRAS: Extra[] = [
  ['Mode of', (unit) => heldBy(unit).map(({ modeOf }) => modeOf)],
  ['Model', ({ groups }) => groups.map(({ name }) => name)],
  ['Character', ({ groups }) => groups.map(({ character }) => (character ? 'yes' : ''))],
  ['Model keywords', ({ groups }) => groups.map(({ keywords }) => keywords?.join(', '))],
  ['Unit keywords', ({ keywords }) => [keywords.join(', ')]],
  LEADS,
  ['Abilities not modelled', (unit) => [unmodelledAbilities(unit).join('; ')]],
  ['Modifier', ({ modifiers = [] }) => modifiers.map(modifierCell)],
];

export function armySheet(armies: Army[]): RosterSheet {
  const columns = headingsOf(SHEET_EXTRAS);
  // As numbers, or an AP of -1 would be escaped like a formula.
  const cells = (row: string[]): (string | number)[] => row.map((cell) => (/^-\d+$/.test(cell) ? Number(cell) : cell));
  const rows = armies.flatMap(({ name, edition, units, modifiers = [] }) => {
    const listed = units.flatMap((unit) => unitRows(unit, SHEET_EXTRAS));
    return Array.from({ length: Math.max(listed.length, modifiers.length) }, (_, i) => [
      name,
      ...cells(listed[i] ?? columns.map(() => '')),
      modifiers[i] ? modifierCell(modifiers[i]) : '',
      i === 0 ? edition : '',
    ]);
  });
  return { columns: ['Army', ...columns, 'Army modifier', 'Edition'], rows };
}

export function armyContents({ units }: Army): RosterContents {
  const weapons = units.flatMap((unit) => unit.weapons);
  const profiles = [...units.flatMap(({ groups }) => groups), ...weapons];
  return {
    members: units.map(({ name }) => name),
    weapons: weapons.map(({ name }) => name),
    unmodelled: unique([
      ...profiles.flatMap(({ unmodelled }) => unmodelled ?? []),
      ...units.flatMap(unmodelledAbilities),
    ]),
  };
}
