import { policyField, ruleFields, type Field, type Section } from '../../model/field';
import { count, FLAG, roll } from '../../model/values';
import { warhammerRules } from './rules';
import { CONDITIONS } from './weapon-text';
import { POLICIES, STATS, type Gun, type WarhammerScenario, groupsOf, type Group } from './schema';

const under =
  (holder: string) =>
  (key: string): string =>
    holder ? `${holder}.${key}` : key;

const statUnder =
  (holder: string) =>
  (key: string, label: string, spec: Field['spec']): Field => ({ path: under(holder)(key), label, spec, common: true });

/** `holder` is where the weapon is kept. It is empty when the weapon is itself the thing being edited. */
export function weaponSection(title: string, holder: string, { type = 'ranged', ap }: Gun): Section {
  const at = under(holder);
  const stat = statUnder(holder);
  return {
    title,
    holder: { path: holder, registry: warhammerRules, role: type, conditions: CONDITIONS },
    fields: [
      policyField(at('type'), 'Type', POLICIES.type, 'Cover and Plunging Fire touch only ranged attacks.', true),
      { ...stat('count', 'Count', STATS.count), fallback: 1, help: 'How many of this weapon attack.' },
      stat('attacks', 'Attacks', STATS.attacks),
      stat('skill', 'Skill', STATS.skill),
      stat('strength', 'Strength', STATS.strength),
      stat('ap', 'AP', ap > 0 ? count(0, 10) : count(-10, 0)),
      stat('damage', 'Damage', STATS.damage),
      ...(type === 'ranged'
        ? [
            policyField(
              at('halfRange'),
              'At half range',
              FLAG,
              'This weapon alone is at half range, whatever the situation says.',
            ),
          ]
        : []),
      ...ruleFields(warhammerRules, holder, type).map((field) => ({ ...field, path: at(`rules.${field.rule!.key}`) })),
    ],
  };
}

export function groupSection(title: string, holder: string): Section {
  const at = under(holder);
  const stat = statUnder(holder);
  return {
    title,
    holder: { path: holder, registry: warhammerRules, role: 'target' },
    fields: [
      stat('models', 'Models', STATS.models),
      stat('toughness', 'Toughness', STATS.toughness),
      stat('save', 'Save', STATS.save),
      { ...stat('invulnerable', 'Invulnerable', roll()), fallback: false },
      stat('wounds', 'Wounds', STATS.wounds),
      policyField(
        at('character'),
        'Character',
        FLAG,
        'Precision starts on it, and its Toughness counts only once the rest are dead.',
        true,
      ),
      ...ruleFields(warhammerRules, holder, 'target').map((field) => ({
        ...field,
        path: at(`rules.${field.rule!.key}`),
      })),
    ],
  };
}

const flag = (key: string, label: string, help: string, common = true): Field =>
  policyField(`situation.${key}`, label, FLAG, help, common);
const modifier = (key: string, label: string, help: string, common = true): Field => ({
  path: `situation.${key}`,
  label,
  spec: STATS.modifier,
  fallback: 0,
  help,
  common,
});

export const SITUATION: Section = {
  title: 'Situation',
  fields: [
    modifier('hitModifier', 'To hit', 'Summed with Heavy and Cover, then capped at 1 either way.'),
    modifier('woundModifier', 'To wound', 'Summed with Lance, then capped at 1 either way.'),
    modifier('saveModifier', 'To save', 'Has no cap, and never touches an invulnerable save.'),
    modifier(
      'skillModifier',
      'Skill change',
      '+1 turns 4+ into 3+. It is outside the cap, and skill stays within 2+ to 6+.',
      false,
    ),
    flag('cover', 'Cover', 'Makes ranged attacks 1 harder to hit with.'),
    flag('halfRange', 'Half range', 'For Rapid Fire and Melta.'),
    flag('stationary', 'Stationary', 'The attacker moved under 3". For Heavy and Indirect Fire.'),
    flag('charged', 'Charged', 'For Lance.'),
    flag('plungingFire', 'Plunging Fire', 'Ranged skill is 1 better.'),
    flag('indirect', 'Indirect', 'Weapons with Indirect Fire are using it.', false),
    flag('spotted', 'Spotted', 'A friend can see the target. For Indirect Fire in the core reading.', false),
    flag(
      'attackerIsMonsterOrVehicle',
      'Attacker is a monster or vehicle',
      'Hazardous costs it 3 wounds, not 1.',
      false,
    ),
  ],
};

export const PLAY: Section = {
  title: 'Play',
  fields: [
    policyField(
      'play.reading',
      'Reading',
      POLICIES.reading,
      'The two differ on Cover, Psychic, Indirect Fire and Lethal Hits.',
      true,
    ),
    policyField(
      'play.lethalHits',
      'Take Lethal Hits',
      POLICIES.lethalHits,
      'Only the core reading lets you decline them.',
      true,
    ),
  ],
};

export function warhammerSections({ weapons, target }: WarhammerScenario): Section[] {
  const groups = groupsOf({ target });
  // Only Anti reads a target's keywords.
  const hasAnti = [...weapons, ...groups].some(({ rules }) => rules?.anti);
  const group = ({ keywords = [] }: Group, i: number): Section => {
    const [title, path] = i ? [`Group ${i + 1}`, `target.others.${i - 1}`] : ['Target', 'target'];
    return { ...groupSection(title, path), listed: { [`${path}.keywords`]: hasAnti ? keywords : [] } };
  };
  return [
    ...weapons.map((gun, i) => weaponSection(weapons.length > 1 ? `Weapon ${i + 1}` : 'Weapon', `weapons.${i}`, gun)),
    ...groups.map(group),
    SITUATION,
    PLAY,
  ];
}
