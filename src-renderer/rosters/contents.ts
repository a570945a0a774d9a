import { unique } from '@shared/base/lists';
import { membersOf } from '@shared/analysis/rosters/library';
import type { Roster } from '@shared/games/roster';

export interface Contents {
  /** Its operatives or units. */
  members: string[];
  weapons: string[];
  unmodelled: string[];
}

/** The names in a roster, for searches and reports. */
export function contentsOf(roster: Roster): Contents {
  const isTeam = roster.game === 'kill-team';
  const members = membersOf(roster);
  const weapons = [...members.map((member) => member.weapons).flat(), ...((isTeam && roster.equipment) || [])];
  const bodies = isTeam ? roster.operatives : roster.units.flatMap(({ groups }) => groups);
  const abilities = isTeam ? [] : roster.units.flatMap((unit) => unit.abilities ?? []);
  return {
    members: members.map(({ name }) => name),
    weapons: weapons.map(({ name }) => name),
    unmodelled: unique([...[...bodies, ...weapons].flatMap(({ unmodelled }) => unmodelled ?? []), ...abilities]),
  };
}

/** Whether the search found this operative or unit, and not just its roster. */
export function isFound(
  roster: string,
  { name, weapons }: { name: string; weapons: { name: string }[] },
  query: string,
): boolean {
  const names = [name, ...weapons.map((weapon) => weapon.name)];
  return !hasWords(roster, query) && names.some((text) => hasWords(`${roster} ${text}`, query));
}

export function hasWords(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
