import { Cache } from '../../../../base/cache';
import { GraphBuilder, type DecisionGraph } from '../../../../dice/decision-graph';
import { eachSplit } from '../../../../dice/distribution';
import { BUDGET } from '../../../../base/limits';
import { HAND, HANDS } from './hand';
import { critsOf, normalsOf, resultOf } from './result';
import { diceBudgetError, Retention, type Retain } from './retention';
import type { Habit, RerollPolicy } from '../../schema';

/** How a die counts. A failed 1 is told apart only when a rule asks for 1s. */
export const [ONE, FAIL, NORMAL, CRIT] = [0, 1, 2, 3];

/** One player's dice and every right over them: attack dice, defence dice or a fighter's. */
export interface Pool {
  dice: number;
  /** FAIL, NORMAL or CRIT, for the faces 1 to 6. */
  faces: number[];
  autoCrits: number;
  unrolled: number;
  vantage: boolean;
  habit: Habit;
  cursed: boolean;
  obscured: boolean;
  balanced: number;
  relentless: boolean;
  rerollOnes: boolean;
  ceaseless: boolean;
  policy: RerollPolicy;
  retains: Retain[];
}

/** The dice set aside before the roll, and how many are left to roll. */
export interface Opening {
  crits: number;
  locked: number;
  rolled: number;
}

/**
 * The dice between re-rolls, counted by result and never by order. These are offsets into the counts:
 * PAID (by face) would spend Balanced or fix Ceaseless, FREE (by result) cost nothing to re-roll, and DONE are final.
 */
export type Counts = number[];
export const [PAID, FREE, DONE, LOCKED, CURSED, BALANCED, CEASELESS] = [0, 6, 10, 14, 15, 16, 17];

/** The most unrolled dice come first, so that a tie takes them. */
export function openingsOf({ autoCrits, unrolled, vantage, habit }: Pool, dice: number): Opening[] {
  const crits = Math.min(autoCrits, dice);
  const spare = dice - crits;
  const openings: Opening[] = [];
  const offer = (extraCrits: number, most: number): void => {
    const top = Math.min(most, spare - extraCrits);
    for (let locked = top; locked >= (habit === 'always' ? top : 0); locked--) {
      openings.push({ crits: crits + extraCrits, locked, rolled: spare - extraCrits - locked });
    }
  };
  if (habit === 'never') return [{ crits, locked: 0, rolled: spare }];
  if (vantage && spare > 0) offer(1, Math.max(1, unrolled) - 1);
  offer(0, vantage ? Math.max(1, unrolled) + 1 : unrolled);
  return openings;
}

/** Edges hold most of a graph's memory, and a state can have dozens. The worst pool of 8 dice has 1.7 million. */
const MAX_EDGES = 4 * BUDGET.diceStates;

/**
 * Builds the decision graph of a pool: unrolled dice, the roll, re-rolls one at a time, then retention. Its ends are
 * results (result.ts). It holds no values, so whoever solves it says what each result is worth.
 */
export class DiceStep {
  readonly graph = new GraphBuilder();
  readonly retention: Retention;
  /** ONE, FAIL, NORMAL or CRIT by face, and the chance of each on a re-roll. */
  readonly results: number[];
  private readonly chances = [0, 0, 0, 0];
  /** By habit, Relentless takes every die but a crit. */
  readonly fishing: boolean;
  private readonly rerolls = new Map<string, number>();
  private readonly keeps = new Map<number, number>();

  constructor(readonly pool: Pool) {
    this.retention = new Retention(pool.retains);
    const onesMatter = pool.retains.some(({ ones }) => ones);
    this.results = pool.faces.map((result, i) => (i === 0 && result === FAIL && onesMatter ? ONE : result));
    for (const result of this.results) this.chances[result] += 1 / 6;
    this.fishing = pool.policy === 'crit-fish' && pool.relentless;
  }

  /** Counts that hold only the unrolled dice and the unspent rights. */
  start({ crits, locked }: Opening): Counts {
    const counts = Array<number>(CEASELESS + 1).fill(0);
    counts[DONE + CRIT] = crits;
    counts[LOCKED] = locked;
    counts[BALANCED] = this.pool.balanced;
    counts[CEASELESS] = Number(this.pool.ceaseless);
    return counts;
  }

  /** Where a die of the first roll is counted. */
  slotOf(face: number): number {
    const { cursed, policy, relentless, rerollOnes, balanced, ceaseless } = this.pool;
    const result = this.results[face - 1];
    if (cursed && face === 3) return CURSED;
    if ((policy === 'fails' && result >= NORMAL) || (this.fishing && result === CRIT)) return DONE + result;
    if (relentless || (rerollOnes && face === 1)) return FREE + result;
    if (ceaseless) return PAID + face - 1;
    return balanced ? PAID + this.results.indexOf(result) : DONE + result;
  }

  roll(opening: Opening): number {
    const slots = [1, 2, 3, 4, 5, 6].map((face) => this.slotOf(face));
    const distinct = slots.filter((slot, i) => slots.indexOf(slot) === i);
    const chances = distinct.map((slot) => slots.filter((other) => other === slot).length / 6);
    const start = this.start(opening);
    const outcomes = new Map<number, number>();
    eachSplit(opening.rolled, chances, (split, p) => {
      const counts = start.slice();
      for (let i = 0; i < distinct.length; i++) counts[distinct[i]] += split[i];
      const node = this.decide(counts);
      outcomes.set(node, (outcomes.get(node) ?? 0) + p);
    });
    return this.graph.chance(outcomes);
  }

  /** The node at which the player keeps these dice or re-rolls one. Takes `counts` over. */
  decide(counts: Counts): number {
    if (!this.simplify(counts)) return this.keep(counts);
    const key = String.fromCharCode.apply(null, counts);
    let node = this.rerolls.get(key);
    if (node === undefined) {
      node = this.graph.choice(this.optionsAt(counts));
      if (this.rerolls.set(key, node).size > BUDGET.diceStates || this.graph.edges > MAX_EDGES) throw diceBudgetError();
    }
    return node;
  }

  /** The hand that the retention rules see. */
  handOf(counts: Counts): number {
    const slots = [HAND.one, HAND.fail, HAND.free, HAND.crit];
    let hand = counts[LOCKED] * HAND.locked + counts[CURSED] * HAND.fail;
    for (let result = ONE; result <= CRIT; result++)
      hand += (counts[FREE + result] + counts[DONE + result]) * slots[result];
    for (let i = 0; i < 6; i++) hand += counts[PAID + i] * slots[this.results[i]];
    return hand;
  }

  /** The end that retained dice come to, after Obscured. */
  endOf(retained: number, cursed: number): number {
    const [crits, normals] = [critsOf(retained), normalsOf(retained)];
    return this.pool.obscured
      ? resultOf(0, Math.max(0, crits + normals - 1), cursed)
      : resultOf(crits, normals, cursed);
  }

  /** The node at which re-rolling is over. */
  keep(counts: Counts): number {
    const hand = this.handOf(counts);
    const cursed = counts[CURSED];
    const key = cursed * HANDS + hand;
    let node = this.keeps.get(key);
    if (node === undefined) {
      node = this.graph.choice(
        this.retention.endsOf(hand).map((retained) => this.graph.end(this.endOf(retained, cursed))),
      );
      this.keeps.set(key, node);
    }
    return node;
  }

  private optionsAt(counts: Counts): number[] {
    const options = this.fishing ? [] : [this.keep(counts)];
    for (let result = ONE; result <= CRIT; result++) {
      if (!counts[FREE + result]) continue;
      options.push(this.reroll(counts, FREE + result, 0));
      if (this.fishing) return options;
    }
    for (let i = 0; i < 6; i++) {
      if (!counts[PAID + i]) continue;
      if (counts[BALANCED]) options.push(this.reroll(counts, PAID + i, 1));
      if (!counts[CEASELESS]) continue;
      // Fixing Ceaseless on a face makes those dice free to re-roll.
      const fixed = counts.slice();
      fixed[FREE + this.results[i]] += fixed[PAID + i];
      fixed[PAID + i] = fixed[CEASELESS] = 0;
      options.push(this.decide(fixed));
    }
    return options;
  }

  private reroll(counts: Counts, slot: number, cost: number): number {
    const outcomes = new Map<number, number>();
    for (let result = ONE; result <= CRIT; result++) {
      if (!this.chances[result]) continue;
      const next = counts.slice();
      next[slot]--;
      next[BALANCED] -= cost;
      next[DONE + result]++;
      const node = this.decide(next);
      outcomes.set(node, (outcomes.get(node) ?? 0) + this.chances[result]);
    }
    return this.graph.chance(outcomes);
  }

  /** Rewrites counts to the one form shared by all that play alike. Returns whether any die can be re-rolled. */
  private simplify(counts: Counts): boolean {
    const { results } = this;
    let paid = 0;
    for (let i = 0; i < 6; i++) paid += counts[PAID + i];
    const plenty = counts[BALANCED] >= paid;
    if (plenty || !(counts[BALANCED] || counts[CEASELESS])) {
      for (let i = 0; i < 6; i++) {
        counts[(plenty ? FREE : DONE) + results[i]] += counts[PAID + i];
        counts[PAID + i] = 0;
      }
      paid = counts[BALANCED] = counts[CEASELESS] = 0;
    }
    // Faces with the same result differ only to Ceaseless, and then only in how many show each.
    for (let i = 0; paid && i < 5; i++) {
      for (let j = i + 1; j < 6; j++) {
        if (results[i] !== results[j]) continue;
        const both = counts[PAID + i] + counts[PAID + j];
        counts[PAID + i] = counts[CEASELESS] ? Math.max(counts[PAID + i], counts[PAID + j]) : both;
        counts[PAID + j] = both - counts[PAID + i];
      }
    }
    return paid + counts[FREE + ONE] + counts[FREE + FAIL] + counts[FREE + NORMAL] + counts[FREE + CRIT] > 0;
  }
}

const graphs = new Cache<string, number, DecisionGraph>(4_000_000);

/** The graph of a pool, or of fewer of its dice. It is built once and serves every opponent. */
export function graphOf({ pool, poolKey }: { pool: Pool; poolKey: string }, dice = pool.dice): DecisionGraph {
  const known = graphs.get(poolKey, dice);
  if (known) return known;
  const step = new DiceStep(pool);
  const graph = step.graph.build(step.graph.choice(openingsOf(pool, dice).map((opening) => step.roll(opening))));
  return graphs.set(poolKey, dice, graph, 100 + graph.child.length);
}
