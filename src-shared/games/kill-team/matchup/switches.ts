import { z } from 'zod';
import { withRuleText } from '../../../model/rules-schema';
import { killTeamRules } from '../rules';
import { rulesShape, playSchema } from '../schema';
import { schemaOf, count } from '../../../model/values';
import type { MatchupAction } from '../../../model/game';
import { anyOn } from '../../../model/switch-fields';
/** What holds for a whole side, whether it attacks or is attacked. */
const sideSchema = withRuleText(killTeamRules, z.strictObject({ injured: z.boolean().optional(), ...rulesShape }));

export const matchupSwitchesSchema = z.strictObject({
  cover: z.boolean().optional(),
  obscured: z.boolean().optional(),
  /** The Accurate that shooters get from height. */
  vantage: schemaOf(count(0, 2)).optional(),
  vantageCover: z.boolean().optional(),
  noLimited: z.boolean().optional(),
  /** In inches. Weapons with a shorter Range are left out. */
  distance: schemaOf(count(0, 99)).optional(),
  attacker: sideSchema.optional(),
  defender: sideSchema.optional(),
  play: playSchema.optional(),
});

export type KillTeamSwitches = z.output<typeof matchupSwitchesSchema>;

export function remarksOn(
  action: MatchupAction,
  { cover, obscured, vantage, distance, attacker, defender }: KillTeamSwitches,
): string[] {
  const shot =
    action === 'shoot'
      ? [cover && 'cover', obscured && 'obscured', vantage && 'Vantage', distance && `${distance}"`]
      : [];
  const injured = [attacker?.injured && 'injured attackers', defender?.injured && 'injured defenders'];
  const hasRules = [attacker, defender].some((side) => anyOn(side?.rules, side?.effects, side?.switches));
  return [...shot, ...injured, hasRules && 'extra rules'].filter((remark) => typeof remark === 'string');
}
