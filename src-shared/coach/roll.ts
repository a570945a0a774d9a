import { InputError } from '../errors';
import { CURSED, DiceStep, openingsOf, type Opening, type Pool } from '../kill-team/dice-step';
import type { Use } from '../kill-team/retention';
import { listed, plural } from '../report/numbers';
import { diceOf, handAt, showHand, type TableDie } from './dice';
import { rankerOf, type Candidate, type Column, type Judge, type Option, type Ranked } from './judge';
import { RolledDice, type RerollChoice } from './rerolls';
import { linesFrom, stepsOf, unusedBy, type RetainStep, type UnusedRule } from './retaining';
import type { Hand, Roll } from './schema';

/** One player's dice step. */
export interface Roller {
  pool: Pool;
  dice: number;
  /** The rule behind this player's unrolled dice. */
  unrolledBy: 'Accurate' | 'Cover';
  judge: Judge;
}

/** The advice as far as the dice entered allow. Every list of options has the best first. */
export interface RollAdvice {
  columns: Column[];
  size: number;
  cursed: boolean;
  notes: string[];
  openings: (Option & Opening)[];
  /** The place in `openings` of the one being played. */
  opening: number;
  /** The unrolled dice, then the rolled ones, before any is retained. */
  dice: TableDie[];
  rerolls: Ranked<RerollChoice>[];
  lines: Option[];
  steps: RetainStep[];
  unused: UnusedRule[];
  /** The result, once nothing is left to roll. */
  hand?: Hand;
}

function openingLabel({ crits, locked, rolled }: Opening, unrolledBy: string): string {
  const taken = [crits && plural(crits, 'automatic crit'), locked && `${locked} with ${unrolledBy}`].filter(Boolean);
  return taken.length
    ? `Take ${taken.join(' and ')}, roll ${rolled || 'none'}`
    : `Roll ${plural(rolled, 'die', 'dice')}`;
}

function notesOn({ cursed, obscured, policy, habit }: Pool, unrolledBy: string): string[] {
  return [
    cursed &&
      'Curse of Rot: each 3 in the first roll fails, cannot be re-rolled and deals 1 damage to the roller. A rule can still rescue it.',
    obscured &&
      'Obscured: no rule can make a crit or rely on one. At the end crits become normals and one success is discarded.',
    policy === 'fails' && 'The re-roll habit is "fails only", so successes are not offered.',
    policy === 'crit-fish' && 'The re-roll habit is "fish for crits", so Relentless takes every die but a crit.',
    habit !== 'optimal' && `The habit for ${unrolledBy} is "${habit}", so other choices are not offered.`,
  ].filter((note) => note !== false);
}

function lineChoices(step: DiceStep, hand: number, cursed: number): (Candidate & { end: number; uses: Use[] })[] {
  return linesFrom(step.retention, hand)
    .map(([retained, uses]) => {
      const end = step.endOf(retained, cursed);
      const rules = uses.map(({ rule }) => step.pool.retains[rule].name).join(', then ') || 'Use no rule';
      return { label: `${rules}: ${showHand(handAt(end))}`, nodes: [step.graph.end(end)], end, uses };
    })
    .filter(({ end }, i, lines) => lines.findIndex((line) => line.end === end) === i);
}

function checkHand({ crits, normals, cursed }: Hand, { dice, pool }: Roller): void {
  if (crits + normals > dice || cursed > dice) {
    const held = listed([plural(crits, 'crit'), plural(normals, 'normal'), ...(cursed ? [`${cursed} cursed`] : [])]);
    throw new InputError(`The hand has ${held}; allowed: at most ${plural(dice, 'die', 'dice')}`);
  }
  if (cursed && !pool.cursed) throw new InputError('The hand has cursed 3s; allowed: only against Curse of Rot');
}

export function adviseRoll(roller: Roller, roll: Roll): RollAdvice {
  const { pool, dice: size, unrolledBy, judge } = roller;
  const advice: RollAdvice = {
    columns: judge.columns,
    size,
    cursed: pool.cursed,
    notes: notesOn(pool, unrolledBy),
    openings: [],
    opening: 0,
    dice: [],
    rerolls: [],
    lines: [],
    steps: [],
    unused: [],
  };
  if (roll.hand) {
    checkHand(roll.hand, roller);
    return { ...advice, hand: roll.hand };
  }

  const step = new DiceStep(pool);
  const openings = openingsOf(pool, size).map((opening) => ({
    ...opening,
    label: openingLabel(opening, unrolledBy),
    nodes: [step.roll(opening)],
  }));
  const root = openings[0].nodes[0];
  advice.openings = rankerOf(step.graph, root, judge)(openings);
  // The dice outlive edits to the scenario, so an opening that has gone gives way to the best, and spare faces wait.
  const asked = advice.openings.findIndex(
    ({ crits, locked }) => crits === roll.unrolled?.crits && locked === roll.unrolled.locked,
  );
  advice.opening = Math.max(0, asked);
  const opening = advice.openings[advice.opening];
  const faces = roll.faces.slice(0, opening.rolled);
  const rolled = (roll.rerolls ?? []).reduce(
    (dice, reroll) => dice.after(reroll),
    new RolledDice(step, opening, faces),
  );
  advice.dice = [
    ...diceOf(opening.crits, { result: 'crit', note: 'Automatic' }),
    ...diceOf(opening.locked, { result: 'normal', note: unrolledBy, lockedBy: unrolledBy }),
    ...rolled.dice,
  ];
  if (faces.length < opening.rolled) return advice;

  const { counts } = rolled;
  const hand = step.handOf(counts);
  const choices = rolled.choices();
  const lines = lineChoices(step, hand, counts[CURSED]);
  const rank = rankerOf(step.graph, root, judge);
  advice.rerolls = rank(choices);
  if (advice.rerolls[0].reroll && !roll.kept) return advice;

  const ranked = rank(lines);
  const line = ranked[roll.line ?? 0];
  if (!line) throw new InputError(`There is no line ${roll.line! + 1}; allowed: 1 to ${ranked.length}`);
  return {
    ...advice,
    lines: ranked.map(({ label, figures, best }) => ({ label, figures, best })),
    steps: stepsOf(step, advice.dice, line.uses),
    unused: unusedBy(step.retention, hand, line.uses),
    hand: handAt(line.end),
  };
}
