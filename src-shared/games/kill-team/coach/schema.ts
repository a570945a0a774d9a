import { z } from 'zod';
import { fightSchema, shootSchema } from '../schema';
import { RIGHTS, type Right } from '../engine';
import { LIMITS } from '../../../base/limits';

export { RIGHTS };

const face = z.int().min(1).max(6);
const dice = z.int().min(0).max(LIMITS.attackDice);

/** What one player rolled and chose. A choice that is left out is made in the best way. */
const rollSchema = z.strictObject({
  unrolled: z.strictObject({ crits: dice, locked: dice }).optional(),
  /** The first roll. */
  faces: z.array(face).max(LIMITS.attackDice),
  /** `die` is a place in `faces`. */
  rerolls: z
    .array(z.strictObject({ die: dice, right: z.enum(Object.keys(RIGHTS) as Right[]), face }))
    .max(LIMITS.attackDice)
    .optional(),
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

export const coachSchema = z.strictObject({
  scenario: z.discriminatedUnion('action', [shootSchema, fightSchema]),
  attacker: rollSchema,
  defender: rollSchema,
  /** In a Fight, the option taken at each prompt so far. */
  picks: z.array(z.int().min(0)).max(200).optional(),
});

export type Roll = z.output<typeof rollSchema>;
export type Hand = NonNullable<Roll['hand']>;
export type CoachQuestion = z.output<typeof coachSchema>;
