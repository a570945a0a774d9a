import { z } from 'zod';
import { killTeamRules } from '../../games/kill-team/rules';
import { playSchema, rulesShape } from '../../games/kill-team/schema';
import { rosterSchema, type Roster } from '../../games/roster';
import { nameSchema } from '../../base/check';
import { rulesSchema, unmodelledSchema, withRuleText } from '../../model/rules-schema';
import { count, schemaOf } from '../../model/values';
import { warhammerRules } from '../../games/warhammer-40k/rules';
import { playSchema as warhammerPlay, situationSchema } from '../../games/warhammer-40k/schema';

/** What holds for a whole side, whether it attacks or is attacked. */
const sideSchema = withRuleText(killTeamRules, z.strictObject({ injured: z.boolean().optional(), ...rulesShape }));

const extraRules = withRuleText(
  warhammerRules,
  z.strictObject({ rules: rulesSchema(warhammerRules).optional(), unmodelled: unmodelledSchema.optional() }),
).optional();

const switchesSchema = z.strictObject({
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
  /** With `noLimited`, all that bears on 40k armies. */
  warhammer: z
    .strictObject({
      situation: situationSchema.optional(),
      play: warhammerPlay.optional(),
      weapons: extraRules,
      target: extraRules,
    })
    .optional(),
});

const rosters = z.array(rosterSchema).min(1).max(500);

/** The rosters are copied in, so that a stored matchup stays as it was run. */
export const matchupSchema = z.strictObject({
  name: nameSchema,
  action: z.enum(['shoot', 'fight']),
  attackers: rosters,
  defenders: rosters,
  switches: switchesSchema.default({}),
});

export type Matchup = z.output<typeof matchupSchema>;
export type Switches = Matchup['switches'];

export function sideName(rosters: Roster[]): string {
  return rosters.length === 1
    ? rosters[0].name
    : `${rosters.length} ${rosters[0].game === 'kill-team' ? 'teams' : 'armies'}`;
}

/** Equal for matchups of the same rosters the same way round, whatever their stats and switches. */
export function rosterNames({ attackers, defenders }: Pick<Matchup, 'attackers' | 'defenders'>): string {
  return JSON.stringify([attackers, defenders].map((side) => side.map(({ name }) => name)));
}

/** Enough to tell runs of the same two rosters apart in a list. The caption has the rest. */
function remarksOn(
  action: Matchup['action'],
  { cover, obscured, vantage, distance, attacker, defender, warhammer }: Switches,
): string[] {
  const inUse = (...records: (object | undefined)[]): boolean =>
    records.some((record) => Object.values(record ?? {}).some(Boolean));
  const sides = [attacker, defender].map((side, i) => side?.injured && `injured ${i ? 'defenders' : 'attackers'}`);
  const rules =
    [attacker, defender].some((side) => inUse(side?.rules, side?.effects, side?.switches)) ||
    inUse(warhammer?.weapons?.rules, warhammer?.target?.rules);
  const shot =
    action === 'shoot'
      ? [
          (cover || warhammer?.situation?.cover) && 'cover',
          obscured && 'obscured',
          vantage && 'Vantage',
          distance && `${distance}"`,
        ]
      : [];
  return [...shot, ...sides, rules && 'extra rules'].filter((remark) => typeof remark === 'string');
}

export function matchupName({ action, attackers, defenders, switches }: Omit<Matchup, 'name'>): string {
  const remarks = remarksOn(action, switches).join(', ');
  return `${sideName(attackers).slice(0, 80)} ${action} ${sideName(defenders).slice(0, 80)}${remarks && ` (${remarks})`}`.slice(
    0,
    200,
  );
}

/** The other way round. Each side keeps its own rules. */
export function reversed(matchup: Matchup): Matchup {
  const { attackers, defenders, switches } = matchup;
  return {
    ...matchup,
    attackers: defenders,
    defenders: attackers,
    switches: { ...switches, attacker: switches.defender, defender: switches.attacker },
  };
}
