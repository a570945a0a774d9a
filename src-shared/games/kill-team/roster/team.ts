import { z } from 'zod';
import { namedShape } from '../../../model/merge';
import { keywordsSchema, weaponShape, STATS, rulesShape } from '../schema';
import { rulesSchema, unmodelledSchema } from '../../../model/rules-schema';
import { killTeamRules } from '../rules';
import { effectsSchema } from '../effects/schema';
import { schemaOf, count } from '../../../model/values';
import { nameSchema } from '../../../base/check';
import { ENTRY_KINDS, packSchema, picksSchema } from '../teams/schema';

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
  /** Which of its pack's operatives it is, where its name does not say. */
  datacard: nameSchema.optional(),
  /** The names of the abilities on its datacard. */
  abilities: z.array(nameSchema).max(100).optional(),
});

export const CARD_LIMITS = { cards: 1000, text: 10_000 };

/** A rule as the user's own file prints it. */
const cardSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(ENTRY_KINDS),
  text: z.string().max(CARD_LIMITS.text),
  /** The operatives on whose datacards it is, as the file names them. */
  of: z.array(z.string().max(200)).max(1000).optional(),
  from: z.literal('ktdash').optional(),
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
  /** For reading only. A run or a note holds none. */
  cards: z.array(cardSchema).max(CARD_LIMITS.cards).optional(),
  /** Its stats are KTDash's, so its catalogue's take their place. */
  from: z.literal('ktdash').optional(),
});

export type Card = z.output<typeof cardSchema>;
export type Weapon = z.output<typeof weaponSchema>;
export type Operative = z.output<typeof operativeSchema>;
export type Team = z.output<typeof teamSchema>;
