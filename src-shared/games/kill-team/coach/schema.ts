import { z } from 'zod';
import { fightSchema, shootSchema } from '../schema';
import { RIGHTS, type Right } from '../engine';
import { LIMITS } from '../../../base/limits';

export { RIGHTS };

const face = z.int().min(1).max(6);
const dice = z.int().min(0).max(LIMITS.attackDice);
const wounds = z.int().min(1).max(LIMITS.wounds);
/** `die` is a place in a roll's `faces`. */
const rerollSchema = z.strictObject({ die: dice, right: z.enum(Object.keys(RIGHTS) as Right[]), face });
/** `who` is 0 for the attacker and 1 for the defender. With no `reroll` it passes. */
const turnSchema = z.strictObject({ who: z.int().min(0).max(1), reroll: rerollSchema.optional() });
/** `wounds` are those left at its start: the first round's attacker's, then its defender's. */
const laterRoundSchema = z.strictObject({
  number: z.int().min(2).max(LIMITS.rounds),
  wounds: z.tuple([wounds, wounds]),
});

/** What one player rolled and chose. A choice that is left out is made in the best way. */
export const rollSchema = z.strictObject({
  unrolled: z.strictObject({ crits: dice, locked: dice }).optional(),
  /** The first roll. */
  faces: z.array(face).max(LIMITS.attackDice),
  rerolls: z.array(rerollSchema).max(LIMITS.attackDice).optional(),
  /** The player stops re-rolling, whatever the advice. */
  kept: z.boolean().optional(),
  /** A place in the ways to retain, best first. */
  line: z.int().min(0).optional(),
  /**
   * The successes as counts, in place of faces and re-rolls. With `asRolled` the rules for retaining them, and Obscured,
   * are still to come. Without it they are final.
   */
  hand: z.strictObject({ crits: dice, normals: dice, cursed: dice, asRolled: z.boolean().optional() }).optional(),
});

/** In a Fight, the option taken at each prompt so far. */
export const picksSchema = z.array(z.int().min(0)).max(200).optional();

export const coachSchema = z.strictObject({
  scenario: z.discriminatedUnion('action', [shootSchema, fightSchema]),
  attacker: rollSchema,
  defender: rollSchema,
  /** Where both fighters roll at once, their turns to re-roll, in place of each roll's `rerolls` and `kept`. */
  turns: z.array(turnSchema).max(200).optional(),
  /** In a Fight, the round being played, if it is not the first. */
  round: laterRoundSchema.optional(),
  picks: picksSchema,
});

export type Roll = z.output<typeof rollSchema>;
export type Turn = z.output<typeof turnSchema>;
export type LaterRound = z.output<typeof laterRoundSchema>;
export type Hand = NonNullable<Roll['hand']>;
export type CoachQuestion = z.output<typeof coachSchema>;
