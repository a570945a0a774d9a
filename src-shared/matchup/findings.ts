import { maxBy, range, sum } from '../lists';
import type { Brief } from '../report/brief';
import { listed, showChance, showNumber } from '../report/numbers';
import type { Shown } from './contest';
import { reversed, sideName, type Matchup } from './matchup';
import { solveMatrix, type Matrix } from './matrix';
import { contestOf } from './plan';

export interface Finding {
  title: string;
  lines: string[];
}

const MOST_THREATS = 3;
/** A target is handled when somebody has at least this chance to kill it with one action. */
const HANDLED = 0.25;

/** Averages under this print as nothing, or next to it. */
const SLIGHT = 0.01;

const indexes = (list: unknown[]): number[] => range(0, list.length - 1);

function averageOf(matrix: Matrix, metric: Shown, attacker: number, arm?: number): number {
  const { defenders } = matrix.contest;
  return (
    sum(defenders.map(({ count }, d) => count * matrix.value(metric, attacker, d, arm))) /
    sum(defenders.map(({ count }) => count))
  );
}

/** "Gunner with Plasma gun (45.0% kill chance)". */
function bestAgainst(matrix: Matrix, metric: Shown, target: number): { text: string; value: number } | undefined {
  const { attackers } = matrix.contest;
  const best = maxBy(indexes(attackers), (a) => matrix.value(metric, a, target));
  if (best === undefined) return undefined;
  const value = matrix.value(metric, best, target);
  return {
    value,
    text: `${attackers[best].name} with ${matrix.arms(best, target)!.weapon} (${showNumber(value, metric)} ${metric.label.toLowerCase()})`,
  };
}

function threats(attack: Matrix, reply: Matrix): string[] {
  const {
    attackers,
    shown: [metric],
  } = attack.contest;
  const ranked = indexes(attackers)
    .filter((a) => attackers[a].arms.length)
    .map((a) => ({ a, average: averageOf(attack, metric, a) }))
    .sort((x, y) => y.average - x.average);
  if (!ranked.length) return ['None: the other side has no weapon for this.'];
  return ranked.slice(0, MOST_THREATS).map(({ a, average }) => {
    const answer = bestAgainst(reply, metric, a);
    return `${attackers[a].name} averages ${showNumber(average, metric)} ${metric.label.toLowerCase()}. ${answer ? `Best answer: ${answer.text}.` : 'Nobody has a weapon to answer with.'}`;
  });
}

function unhandled(matrix: Matrix): string[] {
  const { defenders, shown } = matrix.contest;
  const kill = shown.find(({ key }) => key === 'killChance')!;
  const lines = defenders.flatMap(({ name }, d) => {
    const best = bestAgainst(matrix, kill, d);
    return best && best.value < HANDLED ? `${name}: at best ${best.text}.` : [];
  });
  if (!matrix.contest.rows.length) return ['All of them: nobody has a weapon for this.'];
  return lines.length ? lines : [`None: each can be killed at ${showChance(HANDLED, 0)} or better with one action.`];
}

/** A team's weapons that were left out of a loadout are weighed too. An army's matrix serves as it is. */
function withEveryWeapon(matrix: Matrix): Matrix {
  const { matchup } = matrix;
  if (matchup.attackers[0].game !== 'kill-team') return matrix;
  const attackers = JSON.parse(
    JSON.stringify(matchup.attackers, (key, value) => (key === 'stowed' ? undefined : value)),
  );
  return solveMatrix({ ...matchup, attackers });
}

function loadouts(matrix: Matrix): string[] {
  const { attackers, shown } = matrix.contest;
  const lines = attackers.flatMap(({ name, arms }, a) => {
    if (arms.length < 2) return [];
    // Where no weapon has a real chance to kill, damage tells them apart.
    const metric =
      shown.find((each) => arms.some((_, arm) => Math.abs(averageOf(matrix, each, a, arm)) > SLIGHT)) ?? shown[0];
    const [best, ...rest] = arms
      .map(({ weapon }, arm) => ({ weapon, average: averageOf(matrix, metric, a, arm) }))
      .sort((x, y) => y.average - x.average);
    const others = rest.slice(0, 2).map(({ weapon, average }) => `${weapon} ${showNumber(average, metric)}`);
    return `${name}: ${best.weapon}, averaging ${showNumber(best.average, metric)} ${metric.label.toLowerCase()}, against ${listed(others)}.`;
  });
  return lines.length ? lines : ['Nobody has a choice of weapon.'];
}

/** What a matchup means for each of its two sides, in words. */
export function findings(matchup: Matchup): Finding[][] {
  const ways = [matchup, reversed(matchup)].map(solveMatrix);
  const names = [matchup.attackers, matchup.defenders].map(sideName);
  const isMirror = names[0] === names[1];
  return ways.map((own, side) => {
    const name = isMirror ? `${side ? 'defending' : 'attacking'} ${names[side]}` : names[side];
    return [
      { title: `Worst threats to ${name}`, lines: threats(ways[1 - side], own) },
      { title: `Targets that nobody in ${name} handles`, lines: unhandled(own) },
      { title: `Best loadouts for ${name}`, lines: loadouts(withEveryWeapon(own)) },
    ];
  });
}

export function findingsBrief(matchup: Matchup, found = findings(matchup)): Brief {
  const [attackers, defenders] = [matchup.attackers, matchup.defenders].map(sideName);
  return {
    title: `Findings: ${matchup.name}`,
    sentences: [],
    list: {
      columns: ['Finding', 'In words'],
      heads: 1,
      rows: found.flat().flatMap(({ title, lines }) => lines.map((line) => [title, line])),
    },
    caption: `${attackers} against ${defenders}, each way round. ${contestOf(matchup).caption}`,
  };
}
