import { GraphBuilder } from '../../../dice/decision-graph';
import { InputError } from '../../../base/errors';
import { CURSED, DiceStep, openingsOf, type Opening, type Pool } from '../engine/dice-step/dice-step';
import type { Use } from '../engine/dice-step/retention';
import { sum, unique } from '../../../base/lists';
import { listed, plural } from '../../../base/words';
import { diceOf, handAt, showHand, type TableDie } from './dice';
import { rankerOf, type Candidate, type Column, type Judge, type Option, type Ranked } from './judge';
import { RolledDice, type RerollChoice } from './rerolls';
import { linesFrom, slotOf, stepsOf, unusedBy, type RetainStep, type UnusedRule } from './retaining';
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

function lineChoices(
  step: DiceStep,
  graph: GraphBuilder,
  hand: number,
  cursed: number,
): (Candidate & { end: number; uses: Use[] })[] {
  return linesFrom(step.retention, hand)
    .map(([retained, uses]) => {
      const end = step.endOf(retained, cursed);
      const rules = uses.map(({ rule }) => step.pool.retains[rule].name).join(', then ') || 'Use no rule';
      return { label: `${rules}: ${showHand(handAt(end))}`, nodes: [graph.end(end)], end, uses };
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

export const FINAL_COUNTS = 'These counts are taken as final';

/** What counts leave unsaid, and so how they are read. */
function notesOnCounts({ asRolled }: Hand, { pool }: Roller): string[] {
  const rules = listed(unique([...pool.retains.map(({ name }) => name), ...(pool.obscured ? ['Obscured'] : [])]));
  if (!asRolled) return rules ? [`${FINAL_COUNTS}, with ${rules} already applied.`] : [];
  return [
    `Count every success after re-rolls, unrolled dice included.${rules && ` The coach then applies ${rules}.`}`,
    ...(pool.retains.some(({ ones }) => ones)
      ? ['No fail is taken to be a 1. Enter the faces if you rolled any.']
      : []),
  ];
}

/** Counted dice have no faces. The unrolled normals are among them, and are locked. */
function countedDice({ crits, normals }: Hand, opening: Opening, { dice, unrolledBy }: Roller): TableDie[] {
  const locked = Math.min(normals, opening.locked);
  return [
    ...diceOf(crits, { result: 'crit' }),
    ...diceOf(locked, { result: 'normal', note: unrolledBy, lockedBy: unrolledBy }),
    ...diceOf(normals - locked, { result: 'normal' }),
    ...diceOf(dice - crits - normals, { result: 'fail' }),
  ];
}

/** The advice for dice that are past re-rolling. */
function retain(
  step: DiceStep,
  dice: TableDie[],
  cursed: number,
  judge: Judge,
  place = 0,
): Pick<RollAdvice, 'lines' | 'steps' | 'unused' | 'hand'> {
  const hand = sum(dice.map((die) => slotOf(step, die)));
  const graph = new GraphBuilder();
  const lines = lineChoices(step, graph, hand, cursed);
  const ranked = rankerOf(graph, graph.choice(lines.flatMap(({ nodes }) => nodes)), judge)(lines);
  const line = ranked[place];
  if (!line) throw new InputError(`There is no line ${place + 1}; allowed: 1 to ${ranked.length}`);
  return {
    lines: ranked.map(({ label, figures, best }) => ({ label, figures, best })),
    steps: stepsOf(step, dice, line.uses),
    unused: unusedBy(step.retention, hand, line.uses),
    hand: handAt(line.end),
  };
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
    advice.notes.push(...notesOnCounts(roll.hand, roller));
    if (!roll.hand.asRolled) return { ...advice, hand: roll.hand };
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
  if (roll.hand) {
    const dice = countedDice(roll.hand, opening, roller);
    return { ...advice, dice, ...retain(step, dice, roll.hand.cursed, judge, roll.line) };
  }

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

  const choices = rolled.choices();
  advice.rerolls = rankerOf(step.graph, root, judge)(choices);
  if (advice.rerolls[0].reroll && !roll.kept) return advice;
  return { ...advice, ...retain(step, advice.dice, rolled.counts[CURSED], judge, roll.line) };
}
