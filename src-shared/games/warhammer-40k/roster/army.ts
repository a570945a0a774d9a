import { z } from 'zod';
import { nameSchema } from '../../../base/check';
import { count, schemaOf } from '../../../model/values';
import { groupShape, MOST_GROUPS, MOST_WEAPONS, weaponShape, type Group, type Gun } from '../schema';
import { modifiersSchema } from '../modifiers/schema';
import { namedShape } from '../../../model/merge';

const weaponSchema = z.strictObject({
  ...weaponShape,
  ...namedShape,
  type: z.enum(['ranged', 'melee']),
  /** Weapons of one type that share this are alternatives, of which only one attacks. */
  modeOf: nameSchema.optional(),
  /** Left out of the unit's attacks, but kept so that it can be taken again. */
  stowed: z.boolean().optional(),
});

const unitSchema = z.strictObject({
  /** No two units of an army share a name. */
  ...namedShape,
  points: schemaOf(count(0, 9999)),
  keywords: z.array(z.string().max(100)).max(100),
  /** In allocation order. */
  groups: z
    .array(z.strictObject({ ...groupShape, ...namedShape }))
    .min(1)
    .max(MOST_GROUPS),
  weapons: z.array(weaponSchema).max(MOST_WEAPONS),
  /** The names of abilities that exist only as prose, and so are not modelled. */
  abilities: z.array(nameSchema).max(100).optional(),
  /** The text of those abilities. `noDice` marks one that changes no attack's dice, which figures need not name. */
  cards: z
    .array(z.strictObject({ name: nameSchema, text: z.string().max(10_000), noDice: z.boolean().optional() }))
    .max(100)
    .optional(),
  /** The abilities that are modelled. */
  modifiers: modifiersSchema.optional(),
  /** The name of the unit that this one is attached to. */
  leads: nameSchema.optional(),
});

export const armySchema = z.strictObject({
  name: nameSchema,
  game: z.literal('warhammer-40k'),
  /** The edition that its stats were written for. They are always run under the 11th's rules. */
  edition: z.union([z.literal(10), z.literal(11)]),
  units: z.array(unitSchema).max(500),
  /** Army and detachment rules, which cover each unit that passes their `units`. */
  modifiers: modifiersSchema.optional(),
});

export type ArmyWeapon = z.output<typeof weaponSchema>;
export type ArmyUnit = z.output<typeof unitSchema>;
export type Army = z.output<typeof armySchema>;

export const BLANK_ARMY: Army = { name: 'New roster', game: 'warhammer-40k', edition: 11, units: [] };

/** The abilities that are not modelled and may change dice. The rest are named on the unit's card alone. */
export const unmodelledAbilities = ({ abilities = [], cards = [] }: ArmyUnit): string[] =>
  abilities.filter((name) => !cards.some((card) => card.noDice && card.name === name));

export const gunOf = ({ modeOf: _, stowed: __, importedAs: ___, ...gun }: ArmyWeapon): Gun => gun;
export const groupOf = ({ importedAs: _, ...group }: ArmyUnit['groups'][number]): Group => group;
