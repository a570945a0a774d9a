// What a matchup's findings are made from.
import { range } from '../../base/lists';
import { matchupsOf } from '../../games/matchups';
import type { Shown } from '../../model/matchup-model';
import { NOISE } from '../../tables/numbers';
import { Average } from './averages';
import { offersLegalTeams, reversed, sideName, type Matchup } from './matchup';
import { solveMatrix, type Matrix } from './matrix';
import { modelOf } from './plan';

export const FINDINGS_METHOD =
  "Figures are averages over the targets. Each finding names the weapon that is best by its own figure, which may not be the heatmap's best weapon. Dice are played as in the heatmap.";

/** A target is handled when somebody has at least this chance to kill it with one action, or activation. */
export const HANDLED = 0.25;

/** Averages under this print as nothing, or next to it. */
export const SLIGHT = 0.01;

export const indexes = (list: unknown[]): number[] => range(0, list.length - 1);

/** One attacker with one of its weapons. Every figure in the findings is of such a pair, and names it. */
export interface Armed {
  attacker: number;
  name: string;
  choice: number;
  weapon: string;
  value: number;
  /** Breaks ties, as when nothing can kill. */
  damage: number;
}

export const bestFirst = (x: Armed, y: Armed): number =>
  Math.abs(x.value - y.value) > NOISE ? y.value - x.value : y.damage - x.damage;
export const metricOf = ({ model }: Matrix, key: string): Shown => model.shown.find((each) => each.key === key)!;

/** An attacker's weapons by their average over `targets`. The heatmap's pick will not do: it goes by the objective. */
export function weaponsOf(
  matrix: Matrix,
  metric: Shown,
  attacker: number,
  targets = indexes(matrix.model.defenders),
): Armed[] {
  const { attackers, defenders } = matrix.model;
  const { name, choices } = attackers[attacker];
  const averageOf = (of: Shown, choice: number): number => {
    const average = new Average();
    for (const d of targets) average.add(matrix.value(of, attacker, d, choice), defenders[d].count);
    return average.value;
  };
  return choices
    .map(({ weapon }, choice) => ({
      attacker,
      name,
      choice,
      weapon: weapon!,
      value: averageOf(metric, choice),
      damage: averageOf(metricOf(matrix, 'expectedDamage'), choice),
    }))
    .filter(({ value }) => !Number.isNaN(value))
    .sort(bestFirst);
}

/** Each armed attacker with its best weapon, best first. */
export function ranked(matrix: Matrix, metric: Shown, targets?: number[]): Armed[] {
  return indexes(matrix.model.attackers)
    .flatMap((a) => weaponsOf(matrix, metric, a, targets).slice(0, 1))
    .sort(bestFirst);
}

/** Where the game says so, weapons that were left out of a loadout are weighed too. */
function withEveryWeapon(matrix: Matrix): Matrix {
  const { matchup } = matrix;
  const rearm = matchupsOf(matchup.attackers[0]).withEveryWeapon;
  if (!rearm) return matrix;
  const attackers = matchup.attackers.map(rearm);
  return solveMatrix({ ...matchup, attackers });
}

/** One side of a matchup, attacking and attacked. */
export interface Side {
  name: string;
  own: Matrix;
  enemy: Matrix;
  /** Its attacks with every weapon that it may choose among, and what to call the best of those. */
  loadouts: { title: string; matrix: Matrix };
}

export function sidesOf(matchup: Matchup): Side[] {
  const ways = [matchup, reversed(matchup)].map((way) => solveMatrix(way));
  const names = [matchup.attackers, matchup.defenders].map(sideName);
  const isLegal = matchup.switches.legal && offersLegalTeams(matchup);
  return ways.map((own, side) => {
    const name = names[0] === names[1] ? `${side ? 'defending' : 'attacking'} ${names[side]}` : names[side];
    // One action cannot choose a legal team's loadouts: each serves both Shoot and Fight, within the team's limits.
    const loadouts = isLegal
      ? { title: `Best weapons in the loadouts of ${name}`, matrix: own }
      : { title: `Best loadouts for ${name}`, matrix: withEveryWeapon(own) };
    return { name, own, enemy: ways[1 - side], loadouts };
  });
}

export function findingsCaption(matchup: Matchup): string {
  const [attackers, defenders] = [matchup.attackers, matchup.defenders].map(sideName);
  return `${attackers} against ${defenders}, each way round. ${FINDINGS_METHOD} ${modelOf(matchup).caption}`;
}
