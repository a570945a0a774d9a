import { z } from 'zod';
import { namedShape } from '../../../model/merge';
import { keywordsSchema, weaponShape, STATS, rulesShape } from '../schema';
import { rulesSchema, unmodelledSchema } from '../../../model/rules-schema';
import { killTeamRules } from '../rules';
import { effectsSchema } from '../effects/schema';
import { schemaOf, count } from '../../../model/values';
import { nameSchema } from '../../../base/check';
import { packSchema, picksSchema } from '../teams/schema';

/** Its name is without the symbol that marks it as ranged or melee. */
const weaponSchema = z.strictObject({
  ...namedShape,
  type: z.enum(['ranged', 'melee']),
  ...weaponShape,
  rules: rulesSchema(killTeamRules),
  unmodelled: unmodelledSchema,
  effects: effectsSchema.optional(),
  /** Left out of this operative's loadout, but kept so that it can be taken again. */
  stowed: z.boolean().optional(),
});

const operativeSchema = z.strictObject({
  ...namedShape,
  count: schemaOf(count(1, 99)),
  save: schemaOf(STATS.save),
  wounds: schemaOf(STATS.wounds),
  apl: schemaOf(STATS.apl).optional(),
  weapons: z.array(weaponSchema).max(100),
  /** The operative's own rules, effects and switches, which join those of whichever weapon it uses. */
  ...rulesShape,
  keywords: keywordsSchema.optional(),
  /** The names of the abilities on its datacard. */
  abilities: z.array(nameSchema).max(100).optional(),
});

export const teamSchema = z.strictObject({
  name: nameSchema,
  game: z.literal('kill-team'),
  operatives: z.array(operativeSchema).max(1000),
  /** Weapons that belong to the team, and that any operative may be given. */
  equipment: z.array(weaponSchema).max(100).optional(),
  /** Effects that every operative has. */
  effects: effectsSchema.optional(),
  /** The id of the catalogue it came from, by which a later import finds it again. */
  catalogue: z.string().max(200).optional(),
  /** The pack of team rules that it plays with, where its catalogue does not say. Empty for none. */
  packId: z.string().max(60).optional(),
  /** A copy of that pack, in a matchup or a note (`withPack`). A stored roster holds only one of the user's own. */
  pack: packSchema.optional(),
  /** The team rules that every operative has on or off. */
  picks: picksSchema.optional(),
});

export type Weapon = z.output<typeof weaponSchema>;
export type Operative = z.output<typeof operativeSchema>;
export type Team = z.output<typeof teamSchema>;
