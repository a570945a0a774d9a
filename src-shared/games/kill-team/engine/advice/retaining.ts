import { BUDGET } from '../../../../base/limits';
import { sum } from '../../../../base/lists';
import { GraphBuilder } from '../../../../dice/decision-graph';
import type { DiceEdit, Die } from '../../effects/edits';
import type { DiceStep } from '../dice-step/dice-step';
import { SIX } from '../dice-step/pool';
import { HAND, normalsIn, resultIn } from '../dice-step/hand';
import { spentOf, withSpent } from '../dice-step/result';
import {
  applyUse,
  diceBudgetError,
  isMet,
  wasRolled,
  type Retain,
  type Retention,
  type Use,
} from '../dice-step/retention';
import { unpackResult, type RealDie, type RollResult } from './dice';
import { bestFirst, type Candidate, type Figures, type Payoff, type Valued } from './ranking';

/** One use of a retention rule on real dice. `die` and `discards` are places among them. */
export interface RuleUse {
  rule: string;
  wording: DiceEdit['wording'];
  die: number;
  becomes: 'crit' | 'normal';
  /** The die is then a normal that no "retain" rule can take. */
  locks: boolean;
  discards?: number;
}

/** Why a rule could not be used. */
export type Obstacle =
  | { kind: 'barred'; by: string }
  | { kind: 'unmet'; needs: NonNullable<DiceEdit['needs']> }
  | { kind: 'no-pair'; from: DiceEdit['from']; discard: Die; face?: number }
  | { kind: 'locked' }
  | { kind: 'unpaid' }
  | { kind: 'no-die'; from: DiceEdit['from']; face?: number };

/** A rule that a line does not use. With no obstacle, it could have been used. */
export interface RuleLeftOut {
  rule: string;
  obstacle?: Obstacle;
}

/** One way to retain real dice: its rules in order, and what they come to after Obscured. */
export interface Line {
  uses: RuleUse[];
  result: RollResult;
  leftOut(): RuleLeftOut[];
}

/** The shortest order of rules that reaches each result, in the order that the solver breaks ties. */
function linesFrom(retention: Retention, start: number, held: number): [retained: number, uses: Use[]][] {
  const isPriced = retention.rules.some(({ spends }) => spends);
  const ends = isPriced ? [...retention.pricedEndsOf(start, held)] : retention.endsOf(start, held);
  const lines = new Map<number, Use[]>();
  const seen = new Set<string>();
  const queue = [{ hand: start, left: held, uses: [] as Use[] }];
  for (const { hand, left, uses } of queue) {
    const { options, mayStop } = retention.next(hand, left);
    const retained = uses.reduce((end, { rule }) => withSpent(end, retention.rules[rule].spends), resultIn(hand));
    if (mayStop && !lines.has(retained)) lines.set(retained, uses);
    if (ends.every((end) => lines.has(end))) break;
    for (const use of options) {
      const next = { hand: applyUse(hand, use), left: retention.after(left, use), uses: [...uses, use] };
      if (seen.size < seen.add(`${next.hand} ${next.left}`).size) queue.push(next);
    }
    if (seen.size > BUDGET.diceStates) throw diceBudgetError();
  }
  return ends.map((end) => [end, lines.get(end)!]);
}

function slotOf(step: DiceStep, { result, face, locked }: RealDie): number {
  if (result === 'fail') return step.marks(face) ? HAND.marked : HAND.fail;
  if (result === 'normal') return locked ? HAND.locked : HAND.free;
  return HAND.crit;
}

/** Finds a real die for each use, given the slot of the hand that each die starts in. */
function onRealDice(rules: Retain[], start: number[], uses: Use[]): RuleUse[] {
  const slots: (number | undefined)[] = [...start];
  return uses.map(({ rule, from, to, discard }) => {
    const die = slots.indexOf(from);
    const discards = discard ? slots.findIndex((slot, i) => i !== die && slot === discard) : undefined;
    slots[die] = to;
    if (discards !== undefined) slots[discards] = undefined;
    const { name, wording } = rules[rule];
    const becomes = to === HAND.crit ? 'crit' : 'normal';
    return { rule: name, wording, die, becomes, locks: to === HAND.locked, discards };
  });
}

function obstacleTo(rule: Retain, start: number, hand: number): Obstacle {
  const { needs, from, wording, discard, face } = rule;
  if (needs && !(isMet(rule, hand) && wasRolled(rule, start))) return { kind: 'unmet', needs };
  if (rule.banked !== undefined) return { kind: 'unpaid' };
  if (discard) return { kind: 'no-pair', from, discard, face };
  if (wording === 'retain' && normalsIn(hand) && (from === 'normal' || from === 'either')) return { kind: 'locked' };
  return { kind: 'no-die', from, face };
}

function leftOutBy(retention: Retention, start: number, held: number, uses: Use[]): RuleLeftOut[] {
  let [hand, left] = [start, held];
  const offered = retention.next(hand, left).options;
  for (const use of uses) {
    [hand, left] = [applyUse(hand, use), retention.after(left, use)];
    offered.push(...retention.next(hand, left).options);
  }
  const used = uses.map(({ rule }) => retention.rules[rule]);
  return retention.rules.flatMap((rule, i): RuleLeftOut[] => {
    if (uses.some((use) => use.rule === i)) return [];
    if (offered.some((use) => use.rule === i)) return [{ rule: rule.name }];
    const rival = used.find(
      (other) => (other.severe === 'is' && rule.severe === 'bars') || (rule.shares && other.shares === rule.shares),
    );
    const obstacle: Obstacle = rival ? { kind: 'barred', by: rival.name } : obstacleTo(rule, start, hand);
    return [{ rule: rule.name, obstacle }];
  });
}

/** One line for each result that these dice can end on, best first. */
export function linesFor<F extends Figures>(
  step: DiceStep,
  payoff: Payoff<F>,
  dice: RealDie[],
  cursed: number,
  spent: number,
): (Line & Valued<F>)[] {
  const { retention } = step;
  const slots = dice.map((die) => slotOf(step, die));
  const hand = sum(slots);
  const held = retention.usesFor(hand, dice.filter(({ face }) => face && step.results[face - 1] === SIX).length);
  const graph = new GraphBuilder();
  const byEnd = new Map<number, Candidate<Line>>();
  for (const [retained, uses] of linesFrom(retention, hand, held)) {
    const end = withSpent(step.endOf(retained, cursed), spent | spentOf(retained));
    if (byEnd.has(end)) continue;
    const option: Line = {
      uses: onRealDice(retention.rules, slots, uses),
      result: unpackResult(end),
      leftOut: () => leftOutBy(retention, hand, held, uses),
    };
    byEnd.set(end, { option, nodes: [graph.end(end)] });
  }
  return bestFirst(graph, [...byEnd.values()], payoff);
}
