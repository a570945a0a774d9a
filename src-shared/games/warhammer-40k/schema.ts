import { z } from 'zod';
import type { Dice } from '../../dice/expression';
import { LIMITS } from '../../base/limits';
import { rulesSchema, unmodelledSchema, withRuleText } from '../../model/rules-schema';
import { allowedText, allows, choice, count, dice, roll, schemaOf } from '../../model/values';
import { nameSchema } from '../../base/check';
import { keywordTestSchema } from './keywords';
import { abilitiesSchema, modifiersSchema, picksSchema, UNIT_STRENGTH, type UnitStrength } from './modifiers/schema';
import { warhammerRules } from './rules';
import { readWeaponText } from './weapon-text';

export type Reading = 'summary' | 'core';

export const STATS = {
  count: count(1, LIMITS.attacks40k),
  attacks: dice(1, LIMITS.attacks40k),
  skill: roll(),
  strength: dice(1, 50),
  ap: count(-10, 10),
  damage: dice(1, 100),
  models: count(1, LIMITS.wounds40k),
  toughness: count(1, 50),
  save: roll(2, 7),
  invulnerable: roll(2, 7),
  wounds: count(1, LIMITS.wounds40k),
  modifier: count(-6, 6),
};

export const POLICIES = {
  type: choice({ ranged: 'ranged', melee: 'melee' }),
  reading: choice({ summary: 'keyword summaries', core: 'core book' }),
  lethalHits: choice({ always: 'always', never: 'never', best: 'when better' }),
};

export const MOST_WEAPONS = 60;
export const MOST_GROUPS = 12;
/** A save that no roll reaches. */
export const NO_SAVE = 7;

const flag = z.boolean().optional();
const common = {
  name: z.string().max(500).optional(),
  /** Whose it is in an attached unit, for a modifier that reaches only its bearer. */
  owner: nameSchema.optional(),
  rules: rulesSchema(warhammerRules).optional(),
  unmodelled: unmodelledSchema.optional(),
};

export const weaponShape = {
  type: schemaOf<'ranged' | 'melee'>(POLICIES.type).optional(),
  count: schemaOf(STATS.count).optional(),
  attacks: schemaOf<Dice>(STATS.attacks),
  /** A Torrent weapon needs none. */
  skill: schemaOf(STATS.skill).optional(),
  strength: schemaOf<Dice>(STATS.strength),
  ap: schemaOf(STATS.ap),
  damage: schemaOf<Dice>(STATS.damage),
  halfRange: flag,
  /** It makes no attacks against any other unit, as a Hunter mode. */
  targets: keywordTestSchema.optional(),
  /** Rules that it has only against some units, as in "Lethal Hits: non-MONSTER/VEHICLE". */
  against: z
    .array(z.strictObject({ target: keywordTestSchema, rules: rulesSchema(warhammerRules) }))
    .max(10)
    .optional(),
  ...common,
};

export const groupShape = {
  models: schemaOf(STATS.models),
  toughness: schemaOf(STATS.toughness),
  save: schemaOf(STATS.save),
  invulnerable: z
    .custom<number | false>(
      (value) => value === 0 || value === false || allows(STATS.invulnerable, value),
      'a whole number from 2 to 6, or 7, 0 or false for none',
    )
    .optional(),
  wounds: schemaOf(STATS.wounds),
  keywords: z.array(z.string().max(100)).max(100).optional(),
  character: flag,
  ...common,
};

const isModifier = (value: unknown): boolean =>
  [value].flat().every((each) => allows(STATS.modifier, each)) && [value].flat().length <= 20;
const modifier = z
  .custom<number | number[]>(isModifier, `${allowedText(STATS.modifier)}, or a list of up to 20 of them`)
  .optional();

export const situationSchema = z.strictObject({
  cover: flag,
  halfRange: flag,
  charged: flag,
  stationary: flag,
  indirect: flag,
  spotted: flag,
  plungingFire: flag,
  attackerIsMonsterOrVehicle: flag,
  hitModifier: modifier,
  woundModifier: modifier,
  saveModifier: modifier,
  /** Positive is better: +1 turns 4+ into 3+. */
  skillModifier: modifier,
  /** Only modifiers ask. */
  attackerStrength: schemaOf<UnitStrength>(UNIT_STRENGTH).optional(),
  targetStrength: schemaOf<UnitStrength>(UNIT_STRENGTH).optional(),
});

export const playSchema = z.strictObject({
  reading: schemaOf<Reading>(POLICIES.reading).optional(),
  lethalHits: schemaOf<'always' | 'never' | 'best'>(POLICIES.lethalHits).optional(),
});

const weapon = z.strictObject(weaponShape);
const group = z.strictObject(groupShape);
const target = z.strictObject({
  ...groupShape,
  others: z
    .array(withRuleText(warhammerRules, group))
    .max(MOST_GROUPS - 1)
    .optional(),
});

export const warhammerSchema = z.strictObject({
  game: z.literal('warhammer-40k'),
  weapons: z
    .array(withRuleText(warhammerRules, weapon, readWeaponText))
    .min(1)
    .max(MOST_WEAPONS),
  target: withRuleText(warhammerRules, target),
  situation: situationSchema.optional(),
  play: playSchema.optional(),
  modifiers: modifiersSchema.optional(),
  picks: picksSchema.optional(),
  abilities: abilitiesSchema.optional(),
});

export type Gun = z.output<typeof weapon>;
export type Group = z.output<typeof group>;
export type Situation = z.output<typeof situationSchema>;
export type WarhammerScenario = z.output<typeof warhammerSchema>;

/** As they are listed. */
export const groupsOf = ({ target }: Pick<WarhammerScenario, 'target'>): Group[] => [target, ...(target.others ?? [])];

export const keywordsOf = (scenario: Pick<WarhammerScenario, 'target'>): string[] =>
  groupsOf(scenario).flatMap(({ keywords }) => keywords ?? []);

/** The order in which groups take wounds: as listed, but a character never before its bodyguard. */
export function allocationOrder(scenario: Pick<WarhammerScenario, 'target'>): Group[] {
  const groups = groupsOf(scenario);
  return groups.filter(({ character }) => !character).concat(groups.filter(({ character }) => character));
}
