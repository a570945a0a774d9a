import { z } from 'zod';
import { nameSchema } from '../../../base/check';
import { count, schemaOf } from '../../../model/values';
import { teamSchema } from '../roster/team';
import { selectedSchema } from '../selection/schema';

export const BRING_LIMITS = { opponents: 8, situations: 12 };
export const MIX_RANGES = {
  weight: count(0, 100),
  distance: count(1, 36),
  targets: count(1, 6),
  activations: count(1, 4),
  survival: count(0, 100),
  conditions: count(0, 100),
};

/** Where an operative stands when it activates. At 1" it is within control range, and can only fight. */
const situationSchema = z.strictObject({
  /** How often, against the weights of the others. */
  weight: schemaOf(MIX_RANGES.weight),
  distance: schemaOf(MIX_RANGES.distance),
  cover: z.boolean().optional(),
  /** It must move to get its shot. */
  moves: z.boolean().optional(),
  canCharge: z.boolean().optional(),
  /** How many a Blast or Torrent weapon hits. Left out, 1. */
  targets: schemaOf(MIX_RANGES.targets).optional(),
});

export type Situation = z.output<typeof situationSchema>;

const USUAL_SITUATIONS: Situation[] = [
  { weight: 10, distance: 1 },
  { weight: 15, distance: 3, moves: true, canCharge: true },
  { weight: 20, distance: 6, cover: true, moves: true, canCharge: true },
  { weight: 15, distance: 8, moves: true, targets: 2 },
  { weight: 15, distance: 12, cover: true, moves: true },
  { weight: 25, distance: 15, cover: true },
];

export const mixSchema = z.strictObject({
  situations: z
    .array(situationSchema)
    .max(BRING_LIMITS.situations)
    .refine((all) => all.some(({ weight }) => weight), 'at least one situation with a weight above 0')
    .default(USUAL_SITUATIONS),
  /** The activations in which an operative attacks in a game, over which limited uses are spread. */
  activations: schemaOf(MIX_RANGES.activations).default(3),
  /** The part of the score that is survival, in percent. */
  survival: schemaOf(MIX_RANGES.survival).default(40),
  /** How often a place, token or order that a pick waits on is there, in percent. */
  conditions: schemaOf(MIX_RANGES.conditions).default(25),
});

export const USUAL_MIX: Mix = mixSchema.parse({});

const locksSchema = z.strictObject({
  /** At least so many of each, with any loadout if none is given. */
  operatives: z.array(selectedSchema).max(30).optional(),
  /** Equipment and team choices, by name. */
  options: z.array(nameSchema).max(30).optional(),
  /** Operatives, equipment and choices that may not be picked. */
  without: z.array(nameSchema).max(100).optional(),
});

export const bringSchema = z.strictObject({
  team: teamSchema,
  opponents: z.array(teamSchema).min(1).max(BRING_LIMITS.opponents),
  mix: mixSchema.default(USUAL_MIX),
  locks: locksSchema.default({}),
});

export type Mix = z.output<typeof mixSchema>;
export type Locks = z.output<typeof locksSchema>;
export type Bring = z.output<typeof bringSchema>;
