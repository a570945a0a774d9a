import { offersLegalTeams, switchSections, type Matchup } from '@shared/analysis/matchup/matchup';
import type { Roster } from '@shared/games/roster';
import { asPreferred } from '../forms/preferences';

/** A game's first two rosters, as legal teams where they can be. */
export function firstPair(rosters: Roster[], game: Roster['game']): Matchup {
  const [first, second = first] = rosters.filter((roster) => roster.game === game);
  const sides = { attackers: [first], defenders: [second] };
  const fresh: Matchup = {
    name: '',
    action: 'shoot',
    ...sides,
    switches: offersLegalTeams(sides) ? { legal: true } : {},
  };
  return { ...fresh, switches: asPreferred(fresh.switches, switchSections(fresh)) };
}
