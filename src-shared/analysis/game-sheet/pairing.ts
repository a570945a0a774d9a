// What the game sheet's sections share.
import { groupBy, range, sum } from '../../base/lists';
import type { KillTeamSwitches } from '../../games/kill-team/matchup/switches';
import type { Team } from '../../games/kill-team/roster/team';
import type { KillTeamScenario } from '../../games/kill-team/schema';
import type { MatchupAction } from '../../model/game';
import type { Entrant } from '../../model/matchup-model';
import type { TextAnswer } from '../../tables/text-answer';
import { solveMatrix, type Matrix } from '../matchup/matrix';
import type { Measure } from './cover-rolls';

/** Two teams as they take the field, and the sheet's options. */
export interface Pairing {
  team: Team;
  opponent: Team;
  measure: Measure;
  cover?: boolean;
  whole?: boolean;
}

/** `method` starts its caption. */
export type Section = Omit<Required<TextAnswer>, 'caption'> & { method: string };

export const attacksBy = (action: MatchupAction, from: Team, on: Team, switches: KillTeamSwitches = {}): Matrix =>
  solveMatrix({ name: action, action, attackers: [from], defenders: [on], switches });

export const shootingMethod = (cover?: boolean): string =>
  `Shooting is at a target ${cover ? 'in cover' : 'in the open'} and in range, played for most damage.`;

export const placesIn = (list: readonly unknown[]): number[] => range(0, list.length - 1);

/** A metric against each defender. `choice` holds the attacker to one weapon. */
export function figuresOf(matrix: Matrix, key: string, attacker: number, choice?: number): number[] {
  const metric = matrix.model.shown.find((each) => each.key === key)!;
  return matrix.model.defenders.map((_, defender) => matrix.value(metric, attacker, defender, choice));
}

/** The mean over a team, in which two Troopers count twice. */
export const meanOver = (entrants: Entrant[], values: number[]): number =>
  sum(values.map((value, i) => value * entrants[i].count)) / sum(entrants.map(({ count }) => count));

/** The items in groups that agree in every word, and in every figure but for rounding. */
export function alike<T>(items: T[], signature: (item: T) => unknown): T[][] {
  const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? Math.round(value * 1e9) : value);
  return [...groupBy(items, (item) => JSON.stringify(signature(item), rounded)).values()];
}

/** A weapon's name, with what limits its use: `Meltagun 6"`. */
export function weaponOf({ model }: Matrix, attacker: number, choice: number): { label: string; limited: boolean } {
  const { rules = {} } = (model.scenariosOf(attacker, choice, 0, 0)[0] as KillTeamScenario).attacker;
  const parts = [model.attackers[attacker].choices[choice].weapon, rules.range && `${rules.range}"`];
  return { label: [...parts, rules.limited && 'Limited'].filter(Boolean).join(' '), limited: Boolean(rules.limited) };
}
