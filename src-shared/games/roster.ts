import { z } from 'zod';
import { rulesShape, STATS, weaponShape } from './kill-team/schema';
import { effectsSchema } from './kill-team/effects/schema';
import { nameSchema } from '../base/check';
import { rulesSchema, unmodelledSchema } from '../model/rules-schema';
import { killTeamRules } from './kill-team/rules';
import { count, schemaOf } from '../model/values';
import { armySchema, type Army } from './warhammer-40k/roster/army';
import { namedShape } from '../model/merge';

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
});

export type Weapon = z.output<typeof weaponSchema>;
export type Operative = z.output<typeof operativeSchema>;
export type Team = z.output<typeof teamSchema>;
export type Roster = Team | Army;

export const rosterSchema: z.ZodType<Roster> = z.discriminatedUnion('game', [teamSchema, armySchema]);

/** What was read from some files, and all that was skipped or guessed, each with its reason. */
export interface Reading {
  rosters: Roster[];
  warnings: string[];
  /** Those of the rosters that Critmap itself saved. Each is a copy, and no new edition of a stored one. */
  copies?: Roster[];
  /** The revision of each catalogue that states one, by its id. */
  revisions?: Record<string, number>;
  /** How many of the first warnings are for files that could not be read at all. */
  failed?: number;
}
