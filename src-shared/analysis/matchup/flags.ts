import { matchupsOf } from '../../games/matchups';
import { forPlay, type Roster } from '../../games/roster';
import type { MatchupAction, MatchupFlags } from '../../model/game';
import { parseMatchupJob, type MatchupJob } from '../job';
import { matchupName, matchupSchema, type Matchup } from './matchup';

/** The job that `critmap matrix` and the library's `matrix` run. */
export function jobFromFlags(action: MatchupAction, a: Roster[], b: Roster[], flags: MatchupFlags): MatchupJob {
  const attackers = a.map(forPlay);
  const sides = { action, attackers, defenders: a === b ? attackers : b.map(forPlay) };
  // Checked first, since the names in the flags are looked up in a sound matchup.
  const isMixed = [...a, ...b].some(({ game }) => game !== a[0].game);
  if (isMixed || !matchupSchema.shape.action.safeParse(action).success) parseMatchupJob({ name: 'Matrix', ...sides });
  // The default is left out, so that a run stored without it is found again.
  const given = flags.per === 'action' ? { ...flags, per: undefined } : flags;
  const switches = matchupsOf(a[0]).switchesFor(given, sides) as Matchup['switches'];
  // The title gives the team rules, and says if it is of legal teams or per activation. The caption gives the rest.
  const { bare, legal, per, attacker, defender, warhammer } = switches;
  const named = {
    bare,
    legal,
    per,
    attacker: { picks: attacker?.picks },
    defender: { picks: defender?.picks },
    warhammer: { ...warhammer, situation: undefined },
  };
  return parseMatchupJob({ name: matchupName({ ...sides, switches: named }), ...sides, switches });
}
