import { z } from 'zod';
import { switchesSchema, matchupsOf, GAME_MATCHUPS } from '../../games/matchups';
import type { Section } from '../../model/field';
import { rostersOf } from '../../games/roster';
import { unique } from '../../base/lists';
import { rosterSchema, type Roster } from '../../games/roster';
import { nameSchema } from '../../base/check';
import { remarked } from '../../base/names';
import { capital } from '../../base/words';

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

/** The form for a matchup's switches. */
export const switchSections = (matchup: Matchup): Section[] => matchupsOf(matchup.attackers[0]).sectionsOf(matchup);

export function sideName(rosters: Roster[]): string {
  return rosters.length === 1 ? rosters[0].name : `${rosters.length} ${rostersOf(rosters[0]).plural}`;
}

/** Equal for matchups of the same rosters the same way round, whatever their stats and switches. */
export function rosterNames({ attackers, defenders }: Pick<Matchup, 'attackers' | 'defenders'>): string {
  return JSON.stringify([attackers, defenders].map((side) => side.map(({ name }) => name)));
}

/** "Kasrkin vs Plague Marines (Shoot, cover)". The attackers come first. */
export function matchupName({ action, attackers, defenders, switches }: Omit<Matchup, 'name'>): string {
  const sides = [attackers, defenders].map((side) => sideName(side).slice(0, 80)).join(' vs ');
  const remarks = matchupsOf(attackers[0]).remarksOn({ action, attackers, defenders, switches });
  return remarked(sides, unique([capital(action), ...remarks]));
}

/** Whether the `legal` switch bears on any of its rosters. */
export const offersLegalTeams = ({ attackers, defenders }: Pick<Matchup, 'attackers' | 'defenders'>): boolean =>
  [...attackers, ...defenders].some((roster) => matchupsOf(roster).hasLegalTeams?.(roster));

/** With other rosters on one side. What was picked stays only if they can take it too, and legal teams start on. */
export function withRosters(matchup: Matchup, side: 'attackers' | 'defenders', rosters: Roster[]): Matchup {
  const next = { ...matchup, [side]: rosters };
  const switches = matchupsOf(rosters[0]).switchesKept?.(next) ?? next.switches;
  const isFirst = offersLegalTeams(next) && !offersLegalTeams(matchup);
  return { ...next, switches: isFirst ? { ...switches, legal: true } : switches };
}

/** The other way round. Each side keeps its own rules. */
export function reversed(matchup: Matchup): Matchup {
  const { attackers, defenders, switches } = matchup;
  return {
    ...matchup,
    attackers: defenders,
    defenders: attackers,
    switches: GAME_MATCHUPS.reduce((held, game) => game.swapSides?.(held) ?? held, switches),
  };
}
