// The rosters that a review can be given.
import { isRival } from '@shared/analysis/review/source';
import { STANDARD_TARGETS } from '@shared/games/kill-team/roster/built-in';
import type { Team } from '@shared/games/kill-team/roster/team';
import { useRosters } from '../rosters/store';

export interface Choice<T> {
  key: string;
  label: string;
  value: T;
}

export const teamChoices = (): Choice<Team>[] =>
  useRosters().entries.flatMap(({ key, roster }) =>
    roster.game === 'kill-team' && roster.operatives.length ? { key, label: roster.name, value: roster } : [],
  );

export function opponentChoices(team: Team): Choice<Team[]>[] {
  const others = teamChoices()
    .map(({ value }) => value)
    .filter((other) => isRival(team, other) && !other.name.startsWith(STANDARD_TARGETS.name));
  const imported = others.filter(({ catalogue, from }) => catalogue ?? from);
  return [
    { key: 'imported', label: `Every other imported team (${imported.length})`, value: imported },
    { key: 'all', label: `Every other roster (${others.length})`, value: others },
  ];
}

export const optionsOf = (choices: Choice<unknown>[]): (readonly [string, string])[] =>
  choices.map(({ key, label }) => [key, label] as const);

/** What was picked, or else the first: a roster may have been deleted since. */
export const chosen = <T>(choices: Choice<T>[], key?: string): Choice<T> =>
  choices.find((choice) => choice.key === key) ?? choices[0];
