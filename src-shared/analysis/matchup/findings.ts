import { range } from '../../base/lists';
import type { TextAnswer } from '../../tables/text-answer';
import { listed } from '../../base/words';
import { NOISE, showChance, showNumber } from '../../tables/numbers';
import { Average } from './averages';
import type { Shown } from '../../model/matchup-model';
import { offersLegalTeams, reversed, sideName, type Matchup } from './matchup';
import { solveMatrix, type Matrix } from './matrix';
import { modelOf } from './plan';
import { matchupsOf } from '../../games/matchups';

export interface Finding {
  title: string;
  lines: string[];
}

export const FINDINGS_METHOD =
  "Each finding names the weapon that is best by its own figure, which may not be the heatmap's best weapon. Dice are played as in the heatmap.";

const MOST_THREATS = 3;
/** A target is handled when somebody has at least this chance to kill it with one action, or activation. */
const HANDLED = 0.25;

/** Averages under this print as nothing, or next to it. */
const SLIGHT = 0.01;

const indexes = (list: unknown[]): number[] => range(0, list.length - 1);

/** One attacker with one of its weapons. Every figure in the findings is of such a pair, and names it. */
interface Armed {
  attacker: number;
  name: string;
  weapon: string;
  value: number;
  /** Breaks ties, as when nothing can kill. */
  damage: number;
}

const bestFirst = (x: Armed, y: Armed): number =>
  Math.abs(x.value - y.value) > NOISE ? y.value - x.value : y.damage - x.damage;
const metricOf = ({ model }: Matrix, key: string): Shown => model.shown.find((each) => each.key === key)!;
const inWords = (value: number, metric: Shown): string => `${showNumber(value, metric)} ${metric.label.toLowerCase()}`;

/** An attacker's weapons by their average over `targets`. The heatmap's pick will not do: it goes by the objective. */
function weaponsOf(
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
      weapon: weapon!,
      value: averageOf(metric, choice),
      damage: averageOf(metricOf(matrix, 'expectedDamage'), choice),
    }))
    .filter(({ value }) => !Number.isNaN(value))
    .sort(bestFirst);
}

/** Each armed attacker with its best weapon, best first. */
function ranked(matrix: Matrix, metric: Shown, targets?: number[]): Armed[] {
  return indexes(matrix.model.attackers)
    .flatMap((a) => weaponsOf(matrix, metric, a, targets).slice(0, 1))
    .sort(bestFirst);
}

/** "Gunner with Plasma gun (45.0% kill chance)". */
function bestAgainst(matrix: Matrix, metric: Shown, target: number): { text: string; value: number } | undefined {
  const best = ranked(matrix, metric, [target]).at(0);
  return best && { value: best.value, text: `${best.name} with ${best.weapon} (${inWords(best.value, metric)})` };
}

function threats(attack: Matrix, reply: Matrix): string[] {
  const [metric] = attack.model.shown;
  const worst = ranked(attack, metric).slice(0, MOST_THREATS);
  if (!worst.length) return ['None: the other side has no weapon for this.'];
  return worst.map(({ attacker, name, weapon, value }) => {
    const answer = bestAgainst(reply, metric, attacker);
    return `${name} averages ${inWords(value, metric)} with ${weapon}. ${answer ? `Best answer: ${answer.text}.` : 'Nobody has a weapon to answer with.'}`;
  });
}

function unhandled(matrix: Matrix): string[] {
  const lines = matrix.model.defenders.flatMap(({ name }, d) => {
    const best = bestAgainst(matrix, metricOf(matrix, 'killChance'), d);
    return best && best.value < HANDLED - NOISE ? `${name}: at best ${best.text}.` : [];
  });
  if (!matrix.model.rows.length) return ['All of them: nobody has a weapon for this.'];
  return lines.length
    ? lines
    : [`None: each can be killed at ${showChance(HANDLED, 0)} or better with one ${matrix.model.per ?? 'action'}.`];
}

/** Where the game says so, weapons that were left out of a loadout are weighed too. */
function withEveryWeapon(matrix: Matrix): Matrix {
  const { matchup } = matrix;
  const rearm = matchupsOf(matchup.attackers[0]).withEveryWeapon;
  if (!rearm) return matrix;
  const attackers = matchup.attackers.map(rearm);
  return solveMatrix({ ...matchup, attackers });
}

function loadouts(matrix: Matrix): string[] {
  const { attackers, shown } = matrix.model;
  const lines = attackers.flatMap(({ name }, a) => {
    // Where no weapon has a real chance to kill, damage tells them apart.
    const isTelling = weaponsOf(matrix, shown[0], a).some(({ value }) => Math.abs(value) > SLIGHT);
    const metric = isTelling ? shown[0] : metricOf(matrix, 'expectedDamage');
    const [best, ...rest] = weaponsOf(matrix, metric, a);
    if (!rest.length) return [];
    const others = rest.slice(0, 2).map(({ weapon, value }) => `${weapon} ${showNumber(value, metric)}`);
    return `${name}: ${best.weapon}, averaging ${inWords(best.value, metric)}, against ${listed(others)}.`;
  });
  return lines.length ? lines : ['Nobody has a choice of weapon.'];
}

/** What a matchup means for each of its two sides, in words. */
export function findings(matchup: Matchup): Finding[][] {
  const ways = [matchup, reversed(matchup)].map((way) => solveMatrix(way));
  const names = [matchup.attackers, matchup.defenders].map(sideName);
  const isLegal = matchup.switches.legal && offersLegalTeams(matchup);
  const isMirror = names[0] === names[1];
  return ways.map((own, side) => {
    const name = isMirror ? `${side ? 'defending' : 'attacking'} ${names[side]}` : names[side];
    return [
      { title: `Worst threats to ${name}`, lines: threats(ways[1 - side], own) },
      { title: `Targets that nobody in ${name} handles`, lines: unhandled(own) },
      // One action cannot choose a legal team's loadouts: each serves both Shoot and Fight, within the team's limits.
      isLegal
        ? { title: `Best weapons in the loadouts of ${name}`, lines: loadouts(own) }
        : { title: `Best loadouts for ${name}`, lines: loadouts(withEveryWeapon(own)) },
    ];
  });
}

export function findingsAnswer(matchup: Matchup, found = findings(matchup)): TextAnswer {
  const [attackers, defenders] = [matchup.attackers, matchup.defenders].map(sideName);
  return {
    title: `Findings: ${matchup.name}`,
    sentences: [],
    list: {
      columns: ['Finding', 'In words'],
      heads: 1,
      rows: found.flat().flatMap(({ title, lines }) => lines.map((line) => [title, line])),
      // Each line starts with the name of whoever it is about.
      keys: found.flat().flatMap(({ title, lines }) => lines.map((line) => [title, line.split(/ averages |: /)[0]])),
    },
    caption: `${attackers} against ${defenders}, each way round. ${FINDINGS_METHOD} ${modelOf(matchup).caption}`,
  };
}
