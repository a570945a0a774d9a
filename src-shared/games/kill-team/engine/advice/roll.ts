import type { Edit, FaceEdit, RerollEdit } from '../../effects/edits';
import type { Habit, RerollPolicy } from '../../schema';
import { DiceStep, openingsOf, type Opening } from '../dice-step/dice-step';
import type { ResolvedOperative } from '../resolved-operative';
import { copiesOf, type RealDie, type Successes } from './dice';
import { bestFirst, type Figures, type Payoff, type Valued } from './ranking';
import { RolledDice } from './rerolls';
import { linesFor, type Line } from './retaining';

/** The rules and habits that bear on a roll. */
export interface RollRules {
  cursed: boolean;
  obscured: boolean;
  /** The rule that discards a success at the end: Obscured, or one of the enemy's. */
  discardedBy?: string;
  /** The rules besides Accurate and cover that leave dice unrolled. */
  unrolledBy: string[];
  /** Accurate or cover leaves some unrolled. */
  unrolls: boolean;
  /** The rules that say what a face counts as, or that force or deny a re-roll. */
  imposed: { rule: string; edit: FaceEdit | RerollEdit }[];
  policy: RerollPolicy;
  /** The habit for dice that may be left unrolled. */
  habit: Habit;
  /** The names of the rules that retain or change dice. */
  retaining: string[];
  /** One of those tells one face from other fails. */
  onesMatter: boolean;
}

/**
 * One player's roll of real dice, in the order of play: `openings`, then `rolled` (or `counted`), then `lines`.
 * Every list of options is best first, valued by the roll's payoff in the graph that gives the odds.
 */
export interface RealRoll<F extends Figures> {
  /** How many dice there are, unrolled ones included. */
  size: number;
  rules: RollRules;
  /** The ways to set dice aside before the roll. */
  openings(): (Opening & Valued<F>)[];
  /** The first roll, or as much of it as is known. */
  rolled(opening: Opening, faces: number[]): RolledDice<F>;
  /** Dice known only by their counts after re-rolls. The unrolled normals are among them, and are locked. */
  counted(opening: Opening, successes: Successes): RealDie[];
  /** The ways to retain dice that are past re-rolling, which `spent` something. */
  lines(dice: RealDie[], cursed: number, spent?: number): (Line & Valued<F>)[];
}

export function realRoll<F extends Figures>(
  { pool, clauses }: ResolvedOperative,
  size: number,
  payoff: Payoff<F>,
): RealRoll<F> {
  const { cursed, obscured, discards, policy, habit, retains } = pool;
  const step = new DiceStep(pool);
  const namesOf = (fits: (edit: Edit) => boolean): string[] =>
    clauses.filter(({ edit }) => fits(edit)).map(({ name }) => name);
  const [discarder = 'Obscured'] = namesOf((edit) => edit.kind === 'enemy-dice' && edit.op === 'discard');
  const rules: RollRules = {
    cursed,
    obscured,
    discardedBy: discards ? discarder : undefined,
    unrolledBy: namesOf((edit) => edit.kind === 'stat' && edit.stat === 'extraUnrolled'),
    unrolls: pool.unrolled > 0 || pool.vantage,
    imposed: clauses.flatMap(({ name, edit }) =>
      edit.kind === 'face' || (edit.kind === 'reroll' && ['deny', 'force'].includes(edit.right))
        ? { rule: name, edit }
        : [],
    ),
    policy,
    habit,
    retaining: retains.map(({ name }) => name),
    onesMatter: retains.some(({ face }) => face),
  };
  return {
    size,
    rules,
    openings() {
      const candidates = openingsOf(pool, size).map((option) => ({ option, nodes: [step.roll(option)] }));
      return bestFirst(step.graph, candidates, payoff);
    },
    rolled(opening, faces) {
      const ways = step.ways.map((way) => new RolledDice(step, way, clauses, payoff, opening, faces));
      if (ways.length === 1 || faces.length < opening.rolled) return ways[0];
      // A limited right over several dice is taken or left once the first roll is seen.
      const candidates = ways.map((dice) => ({ option: { dice }, nodes: [dice.node] }));
      return bestFirst(step.graph, candidates, payoff)[0].dice;
    },
    counted(opening, { crits, normals }) {
      const locked = Math.min(normals, opening.locked);
      return [
        ...copiesOf(crits, { result: 'crit' }),
        ...copiesOf(locked, { result: 'normal', locked: true }),
        ...copiesOf(normals - locked, { result: 'normal' }),
        ...copiesOf(size - crits - normals, { result: 'fail' }),
      ];
    },
    lines: (dice, cursedDice, spent = 0) => linesFor(step, payoff, dice, cursedDice, spent),
  };
}
