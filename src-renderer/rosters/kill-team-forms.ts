import { killTeamRules } from '@shared/games/kill-team/rules';
import { DEFAULT_APL, STATS } from '@shared/games/kill-team/schema';
import { unique } from '@shared/base/lists';
import type { Operative, Weapon } from '@shared/games/kill-team/roster/team';
import { entriesFor } from '@shared/games/kill-team/teams/match';
import type { Pack } from '@shared/games/kill-team/teams/schema';
import { ruleFields, type Field, type Section } from '@shared/model/field';
import { count, type Spec } from '@shared/model/values';
import { printRules } from '@shared/model/registry';
import { statColumns, WEAPON_TYPES, type WeaponLayout } from './columns';

// A form edits `{ own: weapon }` or `{ own: operative }`, because a section's fields sit under a holder.
const stat = (key: string, label: string, spec: Spec, fallback?: number): Field => ({
  path: `own.${key}`,
  label,
  spec,
  fallback,
  common: true,
});

function section(title: string, stats: Field[], roles: string[]): Section {
  const rules = new Map(
    roles.flatMap((role) => ruleFields(killTeamRules, 'own', role)).map((field) => [field.path, field]),
  );
  return {
    title,
    holder: { path: 'own', registry: killTeamRules, role: roles[0], roles },
    fields: [...stats, ...rules.values()],
  };
}

const WEAPON_STATS = [
  stat('attacks', 'Attacks', STATS.attacks),
  stat('hit', 'Hit', STATS.hit),
  stat('damage.0', 'Normal damage', STATS.damage),
  stat('damage.1', 'Critical damage', STATS.damage),
];

const WEAPON_FORMS: Record<Weapon['type'], Section> = {
  ranged: section('Weapon', WEAPON_STATS, ['shooting']),
  melee: section('Weapon', WEAPON_STATS, ['fighting', 'retaliating']),
};

export const OPERATIVE_FORM = section(
  'Operative',
  [
    stat('count', 'Count', count(1, 99)),
    stat('apl', 'APL', STATS.apl, DEFAULT_APL),
    stat('save', 'Save', STATS.save),
    stat('wounds', 'Wounds', STATS.wounds),
  ],
  unique(killTeamRules.list.flatMap(({ on }) => on)),
);

const NEW_WEAPON: Weapon = {
  name: 'New weapon',
  type: 'ranged',
  attacks: 4,
  hit: 4,
  damage: [3, 4],
  rules: {},
  unmodelled: [],
};
export const NEW_OPERATIVE: Operative = { name: 'New operative', count: 1, save: 4, wounds: 8, weapons: [] };

/** A weapon rule that the engine lacks may be one that the team's pack accounts for. */
function isInPack(pack: Pack | undefined, rule: string): boolean {
  const entries = pack ? entriesFor(pack, rule) : [];
  return entries.length > 0 && entries.every(({ status }) => status !== 'not-modelled');
}

export const operativeWeapons = (pack?: Pack): WeaponLayout<Weapon> => ({
  tables: [
    {
      lists: () => true,
      heading: 'Weapon',
      stats: [{ title: 'Type', width: 56, words: true }, ...statColumns(['ATK', 'HIT', 'DMG'], 42)],
      cells: ({ type, attacks, hit, damage }) => [WEAPON_TYPES[type], attacks, `${hit}+`, damage.join('/')],
      rules: ({ rules, unmodelled, effects = [] }) =>
        printRules(killTeamRules, rules, [
          ...unmodelled.filter((rule) => isInPack(pack, rule)),
          ...effects.map(({ name }) => name),
        ]),
      unmodelled: ({ unmodelled }) => unmodelled.filter((rule) => !isInPack(pack, rule)),
    },
  ],
  form: ({ type }) => WEAPON_FORMS[type],
  blank: NEW_WEAPON,
});
