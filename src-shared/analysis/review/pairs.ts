// A review reads all its figures from matchups.
import { sum, unique } from '../../base/lists';
import { firstFew } from '../../base/words';
import { captionOf } from '../../games/kill-team/matchup/caption';
import type { Team } from '../../games/kill-team/roster/team';
import { describeUnmodelled } from '../../model/caption';
import type { Entrant } from '../../model/matchup-model';
import type { Matchup } from '../matchup/matchup';
import { solveMatrix, type Matrix } from '../matchup/matrix';

const MOST_UNMODELLED = 12;

export const OPTIONS_LINE = 'Choices, ploys and equipment are off, but for those that a roster has picked.';

export interface Pairs {
  matrix: Matrix;
  /** One pair's figure, with the attacker's best weapon unless `choice` names one. */
  figure(metric: string, attacker: number, defender: number, choice?: number): number;
  /** The situation, the play and the team rules. */
  caption: string;
}

export function pairsOf(action: Matchup['action'], attackers: Team[], defenders: Team[], toKill = false): Pairs {
  const switches = toKill && action === 'shoot' ? { play: { objective: 'kill' as const } } : {};
  const matchup = { name: 'Review', action, attackers, defenders, switches };
  const matrix = solveMatrix(matchup, 'skip');
  return {
    matrix,
    figure: (metric, ...pair) =>
      matrix.value(
        matrix.model.shown.find(({ key }) => key === metric)!,
        ...pair,
      ),
    caption: captionOf(matchup),
  };
}

/** The mean of a figure over some operatives, by their counts. */
export const meanOver = (operatives: { count: number }[], figure: (i: number) => number): number =>
  sum(operatives.map(({ count }, i) => count * figure(i))) / sum(operatives.map(({ count }) => count));

export function unmodelledLine(entrants: Entrant[]): string[] {
  const names = unique(entrants.flatMap(({ choices }) => choices.flatMap(({ unmodelled }) => unmodelled)));
  return describeUnmodelled(names.length ? [firstFew(names, MOST_UNMODELLED)] : []);
}

export const entrantsIn = ({ matrix: { model } }: Pairs): Entrant[] => [...model.attackers, ...model.defenders];
