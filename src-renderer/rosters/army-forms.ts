import type { ArmyUnit, ArmyWeapon } from '@shared/games/warhammer-40k/roster/army';
import type { Section } from '@shared/model/field';
import { count, showValue } from '@shared/model/values';
import { weaponSection } from '@shared/games/warhammer-40k/fields';
import { statCells } from '@shared/games/warhammer-40k/roster/listing';
import { printRules } from '@shared/model/registry';
import { warhammerRules } from '@shared/games/warhammer-40k/rules';
import { STATS } from '@shared/games/warhammer-40k/schema';
import { printWeaponRules } from '@shared/games/warhammer-40k/weapon-text';
import { statColumns, WEAPON_TYPES, type Columns, type WeaponLayout } from './columns';

export const UNIT_FORM: Section = {
  title: 'Unit',
  fields: [{ path: 'own.points', label: 'Points', spec: count(0, 9999), common: true }],
};

/** Range belongs to a scenario, and the type has a switch of its own. */
function weaponForm(weapon: ArmyWeapon): Section {
  const section = weaponSection('Weapon', 'own', weapon);
  return { ...section, fields: section.fields.filter(({ path }) => !['own.type', 'own.halfRange'].includes(path)) };
}

const NEW_WEAPON: ArmyWeapon = {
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

/** The tables of models and of weapons line up: both have six stats of this width. */
const STAT_WIDTH = 46;

export const UNIT_WEAPONS: WeaponLayout<ArmyWeapon> = {
  tables: (['ranged', 'melee'] as const).map((type) => ({
    lists: (weapon) => weapon.type === type,
    heading: `${WEAPON_TYPES[type]} weapons`,
    stats: statColumns(['Count', 'A', type === 'melee' ? 'WS' : 'BS', 'S', 'AP', 'D'], STAT_WIDTH),
    cells: statCells,
    rules: (weapon) => printWeaponRules(weapon),
  })),
  form: weaponForm,
  blank: NEW_WEAPON,
};

const showSave = (on?: number | false): string => (on && on < 7 ? showValue(STATS.save, on) : '–');

export const groupColumns = (groups: number): Columns<ArmyUnit['groups'][number]> => ({
  heading: groups > 1 ? 'Models, in the order they take wounds' : 'Models',
  stats: statColumns(['Count', 'T', 'Sv', 'Inv', 'W', ''], STAT_WIDTH),
  cells: ({ models, toughness, save, invulnerable, wounds }) => [
    models,
    toughness,
    showSave(save),
    showSave(invulnerable),
    wounds,
    '',
  ],
  rules: ({ rules, character }) => printRules(warhammerRules, rules, character ? ['Character'] : []),
});
