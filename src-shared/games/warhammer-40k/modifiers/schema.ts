// An ability, enhancement or stratagem as data. docs/modifiers.md is the manual.
import { z } from 'zod';
import { nameSchema, refuse } from '../../../base/check';
import type { Dice } from '../../../dice/expression';
import { rulesSchema } from '../../../model/rules-schema';
import { choice, count, dice, schemaOf } from '../../../model/values';
import { keywordTestSchema } from '../keywords';
import { isWeaponRule, warhammerRules } from '../rules';

export const MOST_MODIFIERS = 100;
export const MOST_MORTAL_DICE = 120;
export const SIDES = ['attack', 'defence'] as const;
export const WEAPON_STATS = ['attacks', 'skill', 'strength', 'ap', 'damage'] as const;
export const TARGET_STATS = ['toughness', 'save', 'invulnerable'] as const;
export const ONE_DIE_ROLLS = ['attacks', 'hit', 'wound', 'damage'] as const;

export type Side = (typeof SIDES)[number];
export type Stat = (typeof WEAPON_STATS)[number] | (typeof TARGET_STATS)[number];
export type OneDieRoll = (typeof ONE_DIE_ROLLS)[number];
export type UnitStrength = 'full' | 'belowStarting' | 'belowHalf';

export const UNIT_STRENGTH = choice({
  full: 'starting strength',
  belowStarting: 'below starting strength',
  belowHalf: 'below half strength',
});

/** The values that a stat can be changed to. AP has no sign here. */
export const STAT_RANGES: Record<Stat, [number, number]> = {
  attacks: [1, 100],
  skill: [2, 6],
  strength: [1, 50],
  ap: [0, 10],
  damage: [1, 100],
  toughness: [1, 50],
  save: [2, 7],
  invulnerable: [2, 7],
};

const by = schemaOf(count(-20, 20));
const stat = z.enum([...WEAPON_STATS, ...TARGET_STATS]);

const editSchema = z.discriminatedUnion('kind', [
  /** A weapon's rules on the attack side, and a target's on the defence side. */
  z.strictObject({ kind: z.literal('rules'), rules: rulesSchema(warhammerRules) }),
  /** A positive `by` improves the stat for whoever has it: AP -1 becomes -2, and skill 4+ becomes 3+. */
  z.strictObject({ kind: z.literal('change'), stat, by }),
  /** Comes before any change. A model keeps its own invulnerable save if that is better. */
  z.strictObject({ kind: z.literal('set'), stat, to: schemaOf(count(0, 100)) }),
  z.strictObject({ kind: z.literal('roll'), roll: z.enum(['hit', 'wound', 'save']), by }),
  /** One die in all, from any of these rolls of any weapon that the modifier reaches. */
  z.strictObject({ kind: z.literal('rerollOne'), rolls: z.array(z.enum(ONE_DIE_ROLLS)).min(1).max(4) }),
  /** Rolls D6s once for the whole attack, before its weapons unless `after`. */
  z.strictObject({
    kind: z.literal('mortalWounds'),
    /** The mortal wounds for each face, from 1 to 6. */
    faces: z.array(schemaOf<Dice>(dice(0, 24))).length(6),
    /** How many D6s. Left out, one. */
    dice: schemaOf(count(1, MOST_MORTAL_DICE)).optional(),
    /** On an army's unit: that many for each model that it covers. */
    perModel: z.boolean().optional(),
    most: schemaOf(count(1, 100)).optional(),
    after: z.boolean().optional(),
    psychic: z.boolean().optional(),
  }),
]);

const strengths = z.array(schemaOf<UnitStrength>(UNIT_STRENGTH)).min(1).max(3).optional();

/** All that is given must hold. On both sides, "target" is the unit that is attacked. */
const conditionSchema = z.strictObject({
  target: keywordTestSchema.optional(),
  halfRange: z.boolean().optional(),
  charged: z.boolean().optional(),
  stationary: z.boolean().optional(),
  /** Any of these. "Below its starting strength" is both `belowStarting` and `belowHalf`. */
  attackerStrength: strengths,
  targetStrength: strengths,
  /** The attack's Strength against the target's Toughness, after other modifiers. */
  strength: z.enum(['above', 'atLeast', 'atMost', 'below']).optional(),
});

/** On the defence side these are the enemy's weapons. All that is given must hold. */
const weaponsSchema = z.strictObject({
  type: z.enum(['ranged', 'melee']).optional(),
  /** Any of these, with all their modes. */
  named: z.array(nameSchema).min(1).max(20).optional(),
  /** The key of a rule that the weapon must have, such as `psychic`. */
  rule: z.enum(warhammerRules.list.map(({ key }) => key).filter(isWeaponRule)).optional(),
});

const plainModifier = z.strictObject({
  name: nameSchema,
  /** The text that it was read from. */
  text: z.string().max(10_000).optional(),
  side: z.enum(SIDES),
  /**
   * On an army's unit. `bearer` is that unit's own models, and `unit`, the default, takes in those attached to it.
   * `led` is the same, but only while it leads or is led. `army` is every unit that passes `units`.
   */
  covers: z.enum(['bearer', 'unit', 'led', 'army']).optional(),
  units: keywordTestSchema.optional(),
  /** In a scenario: the unit that it came with, and the `owner` of the only weapons and groups that it reaches. */
  from: nameSchema.optional(),
  bearer: nameSchema.optional(),
  weapons: weaponsSchema.optional(),
  when: conditionSchema.optional(),
  /** What must hold that the dice cannot know: "the target is on an objective". With one, it is off until picked. */
  switch: z.string().trim().min(1).max(300).optional(),
  edits: z.array(editSchema).min(1).max(20),
});

export type Edit = z.output<typeof editSchema>;
export type Condition = z.output<typeof conditionSchema>;
export type WeaponTest = z.output<typeof weaponsSchema>;
export type Modifier = z.output<typeof plainModifier>;

/** Why an edit cannot stand in a modifier, if it cannot. */
export function problemWith(edit: Edit, { side, when }: Pick<Modifier, 'side' | 'when'>): string | undefined {
  if (edit.kind === 'rules') {
    const stray = Object.keys(edit.rules).find((key) => isWeaponRule(key) !== (side === 'attack'));
    if (stray) return `${warhammerRules.byKey.get(stray)!.name} is not a rule for the ${side} side`;
  }
  if (edit.kind === 'set') {
    const [least, most] = STAT_RANGES[edit.stat];
    if (edit.to < least || edit.to > most) return `${edit.stat} can be set from ${least} to ${most}`;
  }
  if (side === 'defence' && (edit.kind === 'rerollOne' || edit.kind === 'mortalWounds'))
    return 'only the attack side re-rolls one die or deals mortal wounds';
  if (!when?.strength) return undefined;
  const isSettledEarlier =
    edit.kind === 'rerollOne' ||
    edit.kind === 'mortalWounds' ||
    ('stat' in edit && (edit.stat === 'strength' || edit.stat === 'toughness')) ||
    (edit.kind === 'rules' && edit.rules.precision);
  return isSettledEarlier ? 'this edit cannot depend on Strength against Toughness' : undefined;
}

export const modifierSchema = plainModifier.superRefine((modifier, context) =>
  modifier.edits.forEach((edit, i) => {
    const problem = problemWith(edit, modifier);
    if (problem) refuse(context, problem, ['edits', i]);
  }),
);

export const modifiersSchema = z.array(modifierSchema).max(MOST_MODIFIERS);

/** The abilities of a scenario's units that may change its dice and are not modelled. */
export const abilitiesSchema = z.array(plainModifier.pick({ name: true, text: true, side: true })).max(1000);
export type Ability = z.output<typeof abilitiesSchema>[number];

const sidePicks = z.record(z.string().max(600), z.boolean()).optional();
/** The modifiers that are turned on or off, by `idOf`. */
export const picksSchema = z.strictObject({ attack: sidePicks, defence: sidePicks });
export type Picks = z.output<typeof picksSchema>;
