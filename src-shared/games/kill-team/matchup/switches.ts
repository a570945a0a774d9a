import { z } from 'zod';
import { withRuleText } from '../../../model/rules-schema';
import { killTeamRules } from '../rules';
import { rulesShape, playSchema } from '../schema';
import { schemaOf, choice, count } from '../../../model/values';
import type { MatchupInputs } from '../../../model/game';
import type { Team } from '../roster/team';

/** What holds for a whole side, whether it attacks or is attacked. */
const sideSchema = withRuleText(killTeamRules, z.strictObject({ injured: z.boolean().optional(), ...rulesShape }));

export const PER = choice({ action: 'attack', activation: 'activation' });

export const matchupSwitchesSchema = z.strictObject({
  /** Datacards only, as in release 1.0. */
  bare: z.boolean().optional(),
  /** A whole faction plays as its typical legal team. Left out, every operative plays, with every weapon. */
  legal: z.boolean().optional(),
  /** Left out, each cell is one attack. */
  per: schemaOf<'action' | 'activation'>(PER).optional(),
  cover: z.boolean().optional(),
  obscured: z.boolean().optional(),
  /** The Accurate that shooters get from height. */
  vantage: schemaOf(count(0, 2)).optional(),
  vantageCover: z.boolean().optional(),
  /** Fights also give the attacks needed to kill, which makes them slower to solve. */
  attacksToKill: z.boolean().optional(),
  noLimited: z.boolean().optional(),
  /** In inches. Weapons with a shorter Range are left out. */
  distance: schemaOf(count(0, 99)).optional(),
  attacker: sideSchema.optional(),
  defender: sideSchema.optional(),
  play: playSchema.optional(),
});

export type KillTeamSwitches = z.output<typeof matchupSwitchesSchema>;
export type Side = z.output<typeof sideSchema>;
export type KillTeamMatchup = MatchupInputs<Team, KillTeamSwitches>;
