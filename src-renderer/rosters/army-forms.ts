import type { ArmyUnit, ArmyWeapon } from '@shared/games/warhammer-40k/roster/army';
import type { Section } from '@shared/model/field';
import { count } from '@shared/model/values';
import { weaponSection } from '@shared/games/warhammer-40k/fields';

export const UNIT_FORM: Section = {
  title: 'Unit',
  fields: [{ path: 'own.points', label: 'Points', spec: count(0, 9999), common: true }],
};

/** Range belongs to a scenario, and the type has a switch of its own. */
export function weaponForm(weapon: ArmyWeapon): Section {
  const section = weaponSection('Weapon', 'own', weapon);
  return { ...section, fields: section.fields.filter(({ path }) => !['own.type', 'own.halfRange'].includes(path)) };
}

export const NEW_GUN: ArmyWeapon = {
  name: 'New weapon',
  type: 'ranged',
  count: 1,
  attacks: 2,
  skill: 3,
  strength: 4,
  ap: 0,
  damage: 1,
};
export const NEW_GROUP: ArmyUnit['groups'][number] = { name: 'New group', models: 5, toughness: 4, save: 4, wounds: 1 };
export const NEW_UNIT: ArmyUnit = {
  name: 'New unit',
  points: 100,
  keywords: ['Infantry'],
  groups: [{ ...NEW_GROUP, name: 'Troopers' }],
  weapons: [],
};
