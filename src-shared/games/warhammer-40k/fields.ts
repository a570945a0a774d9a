import { policyField, ruleFields, type Field, type Section } from '../../model/field';
import { count, FLAG, roll } from '../../model/values';
import { warhammerRules } from './rules';
import { CONDITIONS, printConditions } from './weapon-text';
import { UNIT_STRENGTH, type Modifier, type Side } from './modifiers/schema';
import { pickField, togglesOf } from './modifiers/toggles';
import { POLICIES, STATS, type Gun, type WarhammerScenario, groupsOf, type Group } from './schema';

const under =
  (holder: string) =>
  (key: string): string =>
    holder ? `${holder}.${key}` : key;

const statUnder =
  (holder: string) =>
  (key: string, label: string, spec: Field['spec']): Field => ({ path: under(holder)(key), label, spec, common: true });

/** `holder` is where the weapon is kept. It is empty when the weapon is itself the thing being edited. */
export function weaponSection(title: string, holder: string, gun: Gun): Section {
  const { type = 'ranged', ap } = gun;
  const at = under(holder);
  const stat = statUnder(holder);
  return {
    title,
    holder: { path: holder, registry: warhammerRules, role: type, conditions: CONDITIONS },
    listed: { [at('against')]: printConditions(gun) },
    fields: [
      policyField(at('type'), 'Type', POLICIES.type, 'Cover and Plunging Fire touch only ranged attacks.', true),
      { ...stat('count', 'Count', STATS.count), fallback: 1, help: 'How many of this weapon attack.' },
      stat('attacks', 'Attacks', STATS.attacks),
      stat('skill', 'Skill', STATS.skill),
      stat('strength', 'Strength', STATS.strength),
      { ...stat('ap', 'AP', ap > 0 ? count(0, 10) : count(-10, 0)), eitherSign: true },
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

const STRENGTH_HELP = 'For the modifiers that ask about its strength. It takes no models away.';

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
    flag('halfRange', 'Half range', 'For Rapid Fire, Melta and the modifiers that ask.'),
    flag(
      'stationary',
      'Stationary',
      'The attacker moved under 3". For Heavy, Indirect Fire and the modifiers that ask.',
    ),
    flag('charged', 'Charged', 'For Lance and the modifiers that ask.'),
    flag('plungingFire', 'Plunging Fire', 'Ranged skill is 1 better.'),
    flag('indirect', 'Indirect', 'Weapons with Indirect Fire are using it.', false),
    flag('spotted', 'Spotted', 'A friend can see the target. For Indirect Fire in the core reading.', false),
    flag(
      'attackerIsMonsterOrVehicle',
      'Attacker is a monster or vehicle',
      'Hazardous costs it 3 wounds, not 1.',
      false,
    ),
    policyField('situation.attackerStrength', 'Attacker is at', UNIT_STRENGTH, STRENGTH_HELP),
    policyField('situation.targetStrength', 'Target is at', UNIT_STRENGTH, STRENGTH_HELP),
  ],
};

/** A unit's strength is in view for as long as a modifier asks about it. */
export function situationFor(modifiers: Modifier[] = []): Section {
  const asked = modifiers.flatMap(({ when = {} }) =>
    Object.entries(when).flatMap(([key, test]) => (test ? `situation.${key}` : [])),
  );
  return {
    ...SITUATION,
    fields: SITUATION.fields.map((field) => (asked.includes(field.path) ? { ...field, common: true } : field)),
  };
}

export const MODIFIER_TITLES: Record<Side, string> = { attack: "Attacker's modifiers", defence: "Target's modifiers" };

export const modifierSection = (modifiers: Modifier[] | undefined, side: Side): Section => ({
  title: MODIFIER_TITLES[side],
  modifiers: { game: 'warhammer-40k', path: '', side },
  fields: togglesOf(modifiers, side).map((toggle) => pickField(toggle)),
});

export const PLAY: Section = {
  title: 'Play',
  fields: [
    {
      ...policyField(
        'play.reading',
        'Reading',
        POLICIES.reading,
        'The two differ on Cover, Psychic, Indirect Fire and Lethal Hits.',
        true,
      ),
      preference: '40k reading',
    },
    policyField(
      'play.lethalHits',
      'Take Lethal Hits',
      POLICIES.lethalHits,
      'Only the core reading lets you decline them.',
      true,
    ),
  ],
};

export function warhammerSections({ weapons, target, modifiers = [] }: WarhammerScenario): Section[] {
  const groups = groupsOf({ target });
  const readsKeywords =
    [...weapons, ...groups].some(({ rules }) => rules?.anti) ||
    weapons.some(({ targets, against }) => targets || against?.length) ||
    modifiers.some(({ when, edits }) => when?.target || edits.some((edit) => edit.kind === 'rules' && edit.rules.anti));
  const group = ({ keywords = [] }: Group, i: number): Section => {
    const [title, path] = i ? [`Group ${i + 1}`, `target.others.${i - 1}`] : ['Target', 'target'];
    return { ...groupSection(title, path), listed: { [`${path}.keywords`]: readsKeywords ? keywords : [] } };
  };
  return [
    ...weapons.map((gun, i) => weaponSection(weapons.length > 1 ? `Weapon ${i + 1}` : 'Weapon', `weapons.${i}`, gun)),
    modifierSection(modifiers, 'attack'),
    ...groups.map(group),
    modifierSection(modifiers, 'defence'),
    situationFor(modifiers),
    PLAY,
  ];
}
