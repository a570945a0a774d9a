import { z } from 'zod';
import { matchupSwitchesSchema } from '../matchup-switches';
import { armySchema } from '../roster/army';

/** The most units a side that targets are picked for. */
export const MOST_UNITS = 40;

export const ROLES = ['attacker', 'target'] as const;

/** A unit as a matchup names it, with its leaders. */
const unitName = z.string().max(2000);
const attackShape = { action: z.enum(['shoot', 'fight']), switches: matchupSwitchesSchema.default({}) };

export const attackSchema = z.strictObject(attackShape);

export const targetsSchema = z.strictObject({
  mine: armySchema,
  theirs: armySchema,
  ...attackShape,
  /** `points` counts each wound for its share of a unit's points, and `wipes` only units that are wiped out. */
  goal: z.enum(['points', 'wipes']).default('points'),
  /** Units that are dead, out of range or out of sight. */
  without: z
    .strictObject({ mine: z.array(unitName).max(500).optional(), theirs: z.array(unitName).max(500).optional() })
    .default({}),
});

const unrankedSchema = z.strictObject({ name: unitName, army: z.string(), reason: z.string() });

export const unitRankingSchema = z.strictObject({
  /** The whole army is given, since its other units and its rules may help the one that is asked about. */
  army: armySchema,
  unit: unitName,
  /** What that unit is to the others. */
  role: z.enum(ROLES),
  others: z.array(armySchema).min(1).max(5000),
  /** Datasheets that gave no unit, to be named with the others that are not ranked. */
  unbuilt: z.array(unrankedSchema).max(5000).optional(),
  /** How many were ranked, when `others` holds only the best of them. */
  outOf: z.number().int().min(1).optional(),
  ...attackShape,
});

export type Targets = z.output<typeof targetsSchema>;
export type UnitRanking = z.output<typeof unitRankingSchema>;
export type Attack = z.output<typeof attackSchema>;
export type Unranked = z.output<typeof unrankedSchema>;
