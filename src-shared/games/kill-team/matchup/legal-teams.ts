// Who plays in a matchup: each faction's typical legal team, or every operative that it has.
import { Cache, onceEach } from '../../../base/cache';
import { unique } from '../../../base/lists';
import { firstFew, listed } from '../../../base/words';
import type { Team } from '../roster/team';
import { describeFielded, fielded, isWholeFaction } from '../selection/fielded';
import { isIllegal } from '../selection/legality';
import { packFor } from '../teams/packs';
import type { KillTeamMatchup, KillTeamSwitches } from './switches';

const MOST_NAMED = 4;
const MOST_DESCRIBED = 2;

/** Only the copy of the pack that a team holds counts, so that a later release cannot change a stored run's teams. */
export const hasLegalTeams = ({ pack }: Team): boolean => Boolean(pack?.selection);

const fieldedOnce = onceEach(fielded);

export const inPlay = (team: Team, { legal }: KillTeamSwitches): Team =>
  legal && hasLegalTeams(team) ? fieldedOnce(team) : team;

export const asFielded = ({ attackers, defenders, ...rest }: KillTeamMatchup): KillTeamMatchup => ({
  ...rest,
  attackers: attackers.map((team) => inPlay(team, rest.switches)),
  defenders: defenders.map((team) => inPlay(team, rest.switches)),
});

const everyOperative = (whose: string): string =>
  `Every operative of ${whose} counts, with the best weapon of any loadout, so averages are not of a legal team.`;

function sentenceOn(team: Team, switches: KillTeamSwitches): string {
  const isWhole = hasLegalTeams(team) ? isWholeFaction(team) : Boolean(team.catalogue && packFor(team));
  if (isWhole && inPlay(team, switches) === team) return everyOperative(team.name);
  return hasLegalTeams(team) ? describeFielded(team) : '';
}

/** A table of the whole game asks for each team's in every cell. */
const described = new Cache<Team, boolean, string>(200);

/** A sentence on who plays for one team. Empty where nothing says how it is picked. */
export const describeTeam = (team: Team, { legal = false }: KillTeamSwitches): string =>
  described.get(team, legal) ?? described.set(team, legal, sentenceOn(team, { legal }));

/** The same for a whole matchup. A side of many teams is summed up, and its cells name their operatives. */
export function describeTeams({ attackers, defenders, switches }: KillTeamMatchup): string {
  const sides = [attackers, defenders];
  const few = sides.filter(({ length }) => length <= MOST_DESCRIBED).flat();
  const sentences = new Map(sides.flat().map((team) => [team, describeTeam(team, switches)]));
  const namesOf = (isOne: (team: Team) => boolean): string[] =>
    unique([...sentences.keys()].filter(isOne).map(({ name }) => name));
  const isEvery = (team: Team): boolean => sentences.get(team) === everyOperative(team.name);
  const isSummed = (team: Team): boolean =>
    !isEvery(team) && Boolean(sentences.get(team)) && !few.some(({ name }) => name === team.name);
  const every = namesOf(isEvery);
  const typical = namesOf((team) => isSummed(team) && inPlay(team, switches) !== team);
  const lists = namesOf((team) => isSummed(team) && inPlay(team, switches) === team);
  const illegal = namesOf((team) => lists.includes(team.name) && isIllegal(team));
  const whose = (names: string[]): string => (names.length > MOST_NAMED ? `${names.length} factions` : listed(names));
  return [
    ...unique(few.filter((team) => !isEvery(team)).map((team) => sentences.get(team))),
    typical.length > 0 && `Typical legal teams play for ${whose(typical)}.`,
    lists.length > 0 && `Played as listed: ${firstFew(lists, MOST_NAMED)}.`,
    illegal.length > 0 && `Not legal: ${firstFew(illegal, MOST_NAMED)}.`,
    every.length > 0 && everyOperative(whose(every)),
  ]
    .filter(Boolean)
    .join(' ');
}
