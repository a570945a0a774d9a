// The findings as the first release's blocks hold them. Those pick rows by position, so the rows stay as they were.
import { withoutWeapon } from '../../base/names';
import { listed } from '../../base/words';
import type { Shown } from '../../model/matchup-model';
import { NOISE, showChance, showNumber } from '../../tables/numbers';
import type { TextAnswer } from '../../tables/text-answer';
import { findingsCaption, HANDLED, metricOf, ranked, sidesOf, SLIGHT, weaponsOf } from './best-weapons';
import type { Matchup } from './matchup';
import type { Matrix } from './matrix';

const MOST_THREATS = 3;

const inWords = (value: number, metric: Shown): string => `${showNumber(value, metric)} ${metric.label.toLowerCase()}`;

/** "Gunner with Plasma gun (45.0% kill chance)". */
function bestAgainst(matrix: Matrix, metric: Shown, target: number): { text: string; value: number } | undefined {
  const best = ranked(matrix, metric, [target]).at(0);
  return (
    best && {
      value: best.value,
      text: `${withoutWeapon(best.name, best.weapon)} with ${best.weapon} (${inWords(best.value, metric)})`,
    }
  );
}

function threats(attack: Matrix, reply: Matrix): string[] {
  const [metric] = attack.model.shown;
  const worst = ranked(attack, metric).slice(0, MOST_THREATS);
  if (!worst.length) return ['None: the other side has no weapon for this.'];
  return worst.map(({ attacker, name, weapon, value }) => {
    if (metric.signed && value < NOISE) return `${name}: no threat, at best ${inWords(value, metric)} with ${weapon}.`;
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

export const findingsInWords = (matchup: Matchup): { title: string; lines: string[] }[][] =>
  sidesOf(matchup).map((side) => [
    { title: `Worst threats to ${side.name}`, lines: threats(side.enemy, side.own) },
    { title: `Targets that nobody in ${side.name} handles`, lines: unhandled(side.own) },
    { title: side.loadouts.title, lines: loadouts(side.loadouts.matrix) },
  ]);

export function wordsAnswer(matchup: Matchup): TextAnswer {
  const rows = findingsInWords(matchup)
    .flat()
    .flatMap(({ title, lines }) => lines.map((line) => [title, line]));
  return {
    title: `Findings: ${matchup.name}`,
    sentences: [],
    list: {
      columns: ['Finding', 'In words'],
      heads: 1,
      rows,
      // Each line starts with the name of whoever it is about.
      keys: rows.map(([title, line]) => [title, line.split(/ averages |: /)[0]]),
    },
    caption: findingsCaption(matchup),
  };
}
