import { ONE, type DiceStep } from '../engine/dice-step/dice-step';
import { applyUse, diceBudgetError, type Retain, type Retention, type Use } from '../engine/dice-step/retention';
import { critsIn, HAND, normalsIn, resultIn } from '../engine/dice-step/hand';
import { BUDGET } from '../../../base/limits';
import type { TableDie } from './dice';

export interface RetainStep {
  rule: string;
  text: string;
  /** The die that changes, and all the dice afterwards. */
  die: number;
  dice: TableDie[];
}

export interface UnusedRule {
  rule: string;
  /** It could have been used. */
  declined: boolean;
  why: string;
}

/** The shortest order of rules that reaches each result, in the order that the solver breaks ties. */
export function linesFrom(retention: Retention, start: number): [retained: number, uses: Use[]][] {
  const ends = retention.endsOf(start);
  const lines = new Map<number, Use[]>();
  const seen = new Set<string>();
  const queue = [{ hand: start, left: retention.allUses, uses: [] as Use[] }];
  for (const { hand, left, uses } of queue) {
    const { options, mayStop } = retention.next(hand, left);
    const retained = resultIn(hand);
    if (mayStop && !lines.has(retained)) lines.set(retained, uses);
    if (ends.every((end) => lines.has(end))) break;
    for (const use of options) {
      const next = { hand: applyUse(hand, use), left: left - retention.radix[use.rule], uses: [...uses, use] };
      if (seen.size < seen.add(`${next.hand} ${next.left}`).size) queue.push(next);
    }
    if (seen.size > BUDGET.diceStates) throw diceBudgetError();
  }
  return ends.map((end) => [end, lines.get(end)!]);
}

export function slotOf(step: DiceStep, { result, face, lockedBy }: TableDie): number {
  if (result === 'fail') return face && step.results[face - 1] === ONE ? HAND.one : HAND.fail;
  if (result === 'normal') return lockedBy ? HAND.locked : HAND.free;
  return result === 'crit' ? HAND.crit : 0;
}

function nameOf({ result, face, lockedBy, note }: TableDie): string {
  if (!face) return lockedBy ? `the locked ${note} die` : `a ${result}`;
  return `the ${result === 'fail' ? 'failed' : lockedBy ? 'locked' : result} ${face}`;
}

/** Against an obscured target, crits become normals and one success goes. */
function obscure(dice: TableDie[]): RetainStep[] {
  const die = dice.findLastIndex(({ result }) => result === 'crit' || result === 'normal');
  if (die < 0) return [];
  const after = dice.map((held, i): TableDie => {
    if (i === die) return { face: held.face, result: 'discarded', note: 'Obscured' };
    return held.result === 'crit' ? { ...held, result: 'normal', note: 'Obscured' } : held;
  });
  return [{ rule: 'Obscured', text: 'every crit becomes a normal, and one success is discarded.', die, dice: after }];
}

/** Plays a line on real dice. */
export function stepsOf(step: DiceStep, start: TableDie[], uses: Use[]): RetainStep[] {
  let dice = start;
  const steps = uses.map(({ rule, from, to, discard }): RetainStep => {
    const { name, wording } = step.pool.retains[rule];
    const die = dice.findIndex((held) => slotOf(step, held) === from);
    const spent = discard ? dice.findIndex((held, i) => i !== die && slotOf(step, held) === discard) : -1;
    const result = to === HAND.crit ? 'crit' : 'normal';
    const text = [
      spent < 0 ? '' : `discard ${nameOf(dice[spent])}, and `,
      `${wording} ${nameOf(dice[die])} ${wording === 'retain' ? 'as' : 'to'} a ${result}.`,
      to === HAND.locked ? ' It is now locked.' : to === HAND.free ? ' It stays free for another rule.' : '',
      from === HAND.locked ? ' A rule worded "change" can take a locked die.' : '',
    ].join('');
    dice = dice.with(die, {
      face: dice[die].face,
      result,
      note: name,
      lockedBy: to === HAND.locked ? name : undefined,
    });
    if (spent >= 0) dice = dice.with(spent, { face: dice[spent].face, result: 'discarded', note: name });
    return { rule: name, text, die, dice };
  });
  return step.pool.obscured ? [...steps, ...obscure(dice)] : steps;
}

function obstacle({ needs, from, wording, discard, ones }: Retain, hand: number): string {
  const [crits, normals] = [critsIn(hand), normalsIn(hand)];
  if (needs === 'crit' && !crits) return 'it needs a crit';
  if (needs === 'no-crit' && crits) return 'you hold a crit';
  if (needs === 'two-normals' && normals < 2) return 'it needs two normals';
  if (needs === 'two-successes' && crits + normals < 2) return 'it needs two successes';
  if (discard) return ones ? 'it needs two 1s' : `it needs a ${from} to use and a ${discard} to discard`;
  if (wording === 'retain' && normals && (from === 'normal' || from === 'either'))
    return 'a locked normal cannot be retained again';
  return `there is no ${from === 'either' ? 'fail or normal' : ones ? '1' : from} to use it on`;
}

/** The rules that a line leaves out, and why. */
export function unusedBy(retention: Retention, start: number, uses: Use[]): UnusedRule[] {
  let [hand, left] = [start, retention.allUses];
  const offered = retention.next(hand, left).options;
  for (const use of uses) {
    [hand, left] = [applyUse(hand, use), left - retention.radix[use.rule]];
    offered.push(...retention.next(hand, left).options);
  }
  const severe = uses.map(({ rule }) => retention.rules[rule]).find((rule) => rule.severe === 'is');
  return retention.rules.flatMap((rule, i) => {
    if (uses.some((use) => use.rule === i)) return [];
    const declined = offered.some((use) => use.rule === i);
    const barred = severe && rule.severe === 'bars' && `it cannot follow ${severe.name}`;
    const why = declined ? 'this line does without it' : barred || obstacle(rule, hand);
    return { rule: rule.name, declined, why };
  });
}
