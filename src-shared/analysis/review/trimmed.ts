import { holdersIn, weaponsGivenBy } from '../../games/kill-team/matchup/picks';
import type { Operative, Team } from '../../games/kill-team/roster/team';
import { rulesOn } from '../../games/kill-team/teams/as-played';
import { entriesFor, entriesOfAbility, operativeIn } from '../../games/kill-team/teams/match';
import type { Pack } from '../../games/kill-team/teams/schema';

/** The ids of the entries that a figure or a caption can depend on. */
function idsInUse(team: Team, pack: Pack, withOptions: boolean): Set<string> {
  const held = holdersIn(team).flatMap((who) => (withOptions ? (who.teamRules ?? []) : rulesOn(who)));
  // Without its entry, a weapon's rule would be named as not modelled.
  const weaponRules = [...team.operatives.flatMap(({ weapons }) => weapons), ...weaponsGivenBy(held, team)]
    .flatMap(({ unmodelled }) => unmodelled)
    .flatMap((rule) => entriesFor(pack, rule));
  // A caption names a rule that was turned off.
  const picked = [team, ...team.operatives].flatMap(({ picks = {} }) => Object.keys(picks));
  return new Set([...[...held, ...weaponRules].map(({ id }) => id), ...picked]);
}

/**
 * A team that plays every attack as the whole one does, in a fraction of the space: a review holds dozens, and is
 * saved whole. Choices, ploys and equipment that are off stay only `withOptions`.
 */
export function trimmed(given: Team, withOptions = false): Team {
  const carrying = (operative: Operative): Operative => ({
    ...operative,
    // Even a stowed weapon's effect takes the place of the team rule that it is named for.
    weapons: operative.weapons.filter(({ stowed, effects }) => !stowed || effects?.length),
  });
  // With its catalogue, a caption would take a fielded team for the whole faction.
  const { catalogue: _catalogue, ...rest } = given;
  const team = { ...rest, operatives: given.operatives.map(carrying) };
  if (!team.pack) return { ...team, equipment: [] };
  const { selection: _, ...pack } = team.pack;
  const ids = idsInUse(team, pack, withOptions);
  const entries = pack.entries.filter(({ id }) => ids.has(id));
  const known = team.operatives.map((operative) => operativeIn(pack, operative));
  return {
    ...team,
    // An ability's name matters only when the pack lacks it, and it must be named as not modelled.
    operatives: team.operatives.map(({ abilities = [], ...operative }) => {
      const unknown = abilities.filter((name) => !entriesOfAbility(pack, operative, name).length);
      return unknown.length ? { ...operative, abilities: unknown } : operative;
    }),
    equipment: weaponsGivenBy(entries, team),
    pack: { ...pack, operatives: pack.operatives.filter((each) => known.includes(each)), entries },
  };
}
