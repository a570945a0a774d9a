// The changes that a user makes to a roster's team rules.
import { isOn, isOnByDefault } from '../teams/as-played';
import { operativeIn } from '../teams/match';
import { fullPackOf, packFor } from '../teams/packs';
import type { Entry, Pack } from '../teams/schema';
import type { Operative, Team } from './team';

type Picks = NonNullable<Team['picks']>;

const without = (picks: Picks = {}, ids: string[]): Picks =>
  Object.fromEntries(Object.entries(picks).filter(([id]) => !ids.includes(id)));

const groupOf = (pack: Pack, entry: Entry): Entry[] =>
  entry.group ? pack.entries.filter(({ group }) => group === entry.group) : [entry];

/** The picks for an entry's whole group. Turning on one too many turns off the first of the others. */
function groupPicks(pack: Pack, picks: Picks | undefined, entry: Entry, on: boolean): [Entry, boolean][] {
  const group = groupOf(pack, entry);
  const others = group.filter((each) => each.id !== entry.id && isOn(each, picks));
  const room = entry.group ? pack.groups![entry.group].take - Number(on) : 0;
  const kept = others.slice(Math.max(0, others.length - room));
  return group.map((each) => [each, each.id === entry.id ? on : kept.includes(each)]);
}

/** Turns an entry on or off for every operative, in place of what each had picked from its group. */
export function withTeamPick(team: Team, entry: Entry, on: boolean): Team {
  const group = groupPicks(fullPackOf(team)!, team.picks, entry, on);
  const ids = group.map(([{ id }]) => id);
  const changed = group.filter(([each, value]) => value !== isOnByDefault(each)).map(([{ id }, value]) => [id, value]);
  return {
    ...team,
    picks: { ...without(team.picks, ids), ...Object.fromEntries(changed) },
    operatives: team.operatives.map((each) => (each.picks ? { ...each, picks: without(each.picks, ids) } : each)),
  };
}

export function withOwnPick(team: Team, operative: Operative, entry: Entry, on: boolean): Operative {
  const group = groupPicks(fullPackOf(team)!, { ...team.picks, ...operative.picks }, entry, on);
  const ids = group.map(([{ id }]) => id);
  const changed = group
    .filter(([each, value]) => value !== isOn(each, team.picks))
    .map(([{ id }, value]) => [id, value]);
  return { ...operative, picks: { ...without(operative.picks, ids), ...Object.fromEntries(changed) } };
}

/** Gives a roster a shipped pack by its id, none (an empty id) or a pack of the user's own. Another team's picks go. */
export function withTeam(team: Team, given: string | Pack): Team {
  const { pack: _, ...rest } = team;
  const next = typeof given === 'string' ? { ...rest, packId: given } : { ...rest, packId: given.id, pack: given };
  const before = packFor(team)?.id;
  if (!next.packId || !before || next.packId === before) return next;
  return { ...next, picks: undefined, operatives: next.operatives.map(({ picks: _, ...operative }) => operative) };
}

/** An operative under a new name is still the one that its pack knew. */
export function keepingDatacard(team: Team, before: Operative, after: Operative): Operative {
  const pack = packFor(team);
  const known = pack && before.datacard === after.datacard && operativeIn(pack, before);
  return known && operativeIn(pack, after) !== known ? { ...after, datacard: known.name } : after;
}
