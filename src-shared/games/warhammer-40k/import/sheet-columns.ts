import { Layout } from '../../../import/sheet-layout';
import { tablesOf, type Table } from '../../../import/sheet-tables';
import type { SheetRow } from '../../../import/source';

const NAMES = {
  army: ['Army', 'Army name', 'Roster'],
  unit: ['Unit', 'Units', 'Unit name', 'Datasheet', 'Squad'],
  points: ['Points', 'Pts', 'Cost'],
  models: ['Models', 'Model count', 'Size', 'Unit size'],
  group: ['Model', 'Model name', 'Group'],
  toughness: ['T', 'Toughness'],
  save: ['Sv', 'Save'],
  invulnerable: ['InSv', 'Inv', 'Invuln', 'Invulnerable', 'Invulnerable save', 'Inv save'],
  wounds: ['W', 'Wounds'],
  feelNoPain: ['FNP', 'Feel No Pain'],
  character: ['Character'],
  groupKeywords: ['Model keywords'],
  keywords: ['Unit keywords'],
  /** A datasheet heads both its unit's and its weapons' keywords so. */
  eitherKeywords: ['Keywords'],
  leads: ['Leads', 'Attached to'],
  weapon: ['Weapon', 'Weapons', 'Weapon name'],
  type: ['Type', 'Weapon type', 'Ranged/melee'],
  range: ['Range', 'Rng'],
  count: ['Count', 'Number', 'Qty', 'Quantity'],
  attacks: ['A', 'Attacks', 'ATK'],
  skill: ['Skill', 'BS/WS', 'WS/BS', 'Hit', 'To hit'],
  bs: ['BS', 'Ballistic skill'],
  ws: ['WS', 'Weapon skill'],
  strength: ['S', 'Strength', 'Str'],
  ap: ['AP', 'Armour penetration'],
  damage: ['D', 'Damage', 'Dmg'],
  rules: ['Rules', 'Weapon rules', 'Weapon keywords', 'Weapon abilities'],
  unmodelled: ['Not modelled'],
  modeOf: ['Mode of'],
  abilities: ['Abilities not modelled', 'Abilities'],
  modifier: ['Modifier'],
  armyModifier: ['Army modifier'],
  edition: ['Edition'],
};

export type Column = keyof typeof NAMES;

export const ARMY_LAYOUT = new Layout(NAMES, ['unit'], ['unit', 'weapon']);

/** Kill Team's sheets share many names, but have no Toughness, Strength or AP. */
function isArmy({ header }: Table): boolean {
  const found = ARMY_LAYOUT.columnsIn(header);
  if (found.has('toughness')) return found.has('strength') || found.has('ap') || !found.has('weapon');
  return found.has('strength') && found.has('ap') && found.has('models');
}

export function armyTables(rows: SheetRow[]): Table[] {
  const tables = tablesOf(rows, ARMY_LAYOUT);
  return tables.some(isArmy) ? tables : [];
}
