import { assertFits } from '../../../../base/bits';
import { Cache } from '../../../../base/cache';
import { BUDGET, LIMITS } from '../../../../base/limits';
import { unique } from '../../../../base/lists';
import { GraphBuilder, type DecisionGraph } from '../../../../dice/decision-graph';
import { eachSplit, zeros } from '../../../../dice/distribution';
import { countSpent } from '../spent';
import { HAND, HANDS, resultIn } from './hand';
import { CRIT, FAIL, MARKED, NORMAL, SIX, withRight, type Pool } from './pool';
import { critsOf, normalsOf, resultOf, spentOf, withSpent } from './result';
import { diceBudgetError, Retention } from './retention';

/** The dice set aside before the roll, and how many are left to roll. */
export interface Opening {
  crits: number;
  locked: number;
  rolled: number;
}

/**
 * The dice between re-rolls, counted by result and never by order. These are offsets into the counts:
 * PAID (by face) would spend Balanced or fix Ceaseless, FREE (by result) cost nothing to re-roll, DONE (by result) are
 * final, and FORCED have yet to be re-rolled.
 */
export type Counts = number[];
export const [PAID, FREE, DONE, LOCKED, CURSED, FORCED, BALANCED, CEASELESS] = [0, 6, 11, 16, 17, 18, 19, 20];

const FACES = [1, 2, 3, 4, 5, 6];
const RESULTS = [MARKED, FAIL, NORMAL, CRIT, SIX];
const NO_DICE: Counts = Array.from({ length: CEASELESS + 1 }, () => 0);
const HAND_OF = [HAND.marked, HAND.fail, HAND.free, HAND.crit, HAND.crit];

/** Every union of some bits, none first. */
const setsOf = (bits: number[]): number[] =>
  unique(bits)
    .filter(Boolean)
    .reduce((sets, bit) => [...sets, ...sets.map((set) => set | bit)], [0]);

/** The dice of some counts in 30 bits: a 1 for each die, and a 0 between one slot and the next. */
function keyOf(counts: Counts): number {
  let key = 0;
  for (let slot = 0; slot <= FORCED; slot++) key = (((key << 1) + 1) << counts[slot]) - 1;
  return key;
}
assertFits('The dice between re-rolls', 2 ** (LIMITS.attackDice + FORCED) - 1, 30);

/** The most unrolled dice come first, so that a tie takes them. */
export function openingsOf({ autoCrits, unrolled, vantage, extraUnrolled, habit }: Pool, dice: number): Opening[] {
  const crits = Math.min(autoCrits, dice);
  const spare = dice - crits;
  const openings: Opening[] = [];
  const offer = (extraCrits: number, most: number): void => {
    const top = Math.min(most + extraUnrolled, spare - extraCrits);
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
  readonly retention: Retention;
  /** How each face counts, and the chance of each of those on a re-roll. */
  readonly results: number[];
  readonly chances = zeros(RESULTS.length);
  readonly fishing: boolean;
  /** The results that a re-roll can give, and the chance of each. */
  private readonly rerolled: { results: number[]; chances: number[] };
  /** Nodes by the rights left and then the dice, and by what keeping reads. Both keys are small, which a Map finds quickest. */
  private readonly rerolls: Map<number, number>[] = [];
  private readonly keeps: Map<number, number>[] = [];
  private states = 0;
  /** This step, and then one for each set of priced rights that can be taken after the first roll. */
  readonly ways: DiceStep[] = [this];

  /** `spent` is the priced rights that are already in `pool`. */
  constructor(
    readonly pool: Pool,
    readonly graph = new GraphBuilder(),
    readonly spent = 0,
  ) {
    const { retains, pricedRights } = pool;
    this.retention = new Retention(retains);
    this.results = pool.faces.map((result, i) => {
      if (result === FAIL && this.marks(i + 1)) return MARKED;
      return result === CRIT && i === 5 && retains.some(({ banked }) => banked !== undefined) ? SIX : result;
    });
    for (const result of this.results) this.chances[result] += 1 / 6;
    const results = RESULTS.filter((result) => this.chances[result]);
    this.rerolled = { results, chances: results.map((result) => this.chances[result]) };
    this.fishing = pool.policy === 'crit-fish' && pool.relentless;
    if (!pricedRights.length) return;
    for (const set of setsOf(pricedRights.map(({ spends }) => spends)).slice(1)) {
      const taken = pricedRights.filter(({ spends }) => spends & set);
      const richer = taken.reduce<Pool>((rights, right) => withRight(rights, right), { ...pool, pricedRights: [] });
      this.ways.push(new DiceStep(richer, graph, set));
    }
  }

  /** Whether a rule asks for the fails that show a face. */
  marks(face: number | undefined): boolean {
    return face !== undefined && this.pool.retains.some((rule) => rule.face === face);
  }

  /** Counts that hold only the unrolled dice and the unspent rights. */
  start({ crits, locked }: Opening): Counts {
    const counts = NO_DICE.slice();
    counts[DONE + CRIT] = crits;
    counts[LOCKED] = locked;
    counts[BALANCED] = this.pool.balanced + this.pool.priced.length;
    counts[CEASELESS] = Number(this.pool.ceaseless);
    return counts;
  }

  /** Where a die of the first roll is counted. */
  slotOf(face: number): number {
    const { cursed, policy, relentless, freeFaces, balanced, priced, ceaseless, barredFaces, forcedFaces } = this.pool;
    const result = this.results[face - 1];
    if (cursed && face === 3) return CURSED;
    if (barredFaces.includes(face)) return DONE + result;
    if (forcedFaces.includes(face)) return FORCED;
    if ((policy === 'fails' && result >= NORMAL) || (this.fishing && result >= CRIT)) return DONE + result;
    if (relentless || freeFaces.includes(face)) return FREE + result;
    if (ceaseless) return PAID + face - 1;
    return balanced || priced.length ? PAID + this.results.indexOf(result) : DONE + result;
  }

  /** Visits each first roll, as the counts of each of `ways`. The list is reused, but not the counts in it. */
  eachRoll(opening: Opening, visit: (byWay: Counts[], p: number) => void): void {
    const { ways } = this;
    // Faces that every way counts alike are one outcome of the roll.
    const distinct: number[][] = [];
    const faces: number[] = [];
    for (const face of FACES) {
      const slots = ways.map((way) => way.slotOf(face));
      const at = distinct.findIndex((other) => other.every((slot, w) => slot === slots[w]));
      if (at >= 0) faces[at]++;
      else faces[distinct.push(slots) - 1] = 1;
    }
    const starts = ways.map((way) => way.start(opening));
    const byWay = starts.slice();
    const chances = faces.map((count) => count / 6);
    eachSplit(opening.rolled, chances, (split, p) => {
      for (let w = 0; w < ways.length; w++) {
        const counts = (byWay[w] = starts[w].slice());
        for (let i = 0; i < distinct.length; i++) counts[distinct[i][w]] += split[i];
      }
      visit(byWay, p);
    });
  }

  roll(opening: Opening): number {
    const { graph, ways } = this;
    const nodes: number[] = [];
    const chances = zeros(0);
    this.eachRoll(opening, (byWay, p) => {
      nodes.push(
        ways.length > 1 ? graph.choice(byWay.map((counts, w) => ways[w].decide(counts))) : this.decide(byWay[0]),
      );
      chances.push(p);
    });
    return graph.chance(nodes, chances);
  }

  /** The node at which the player keeps these dice or re-rolls one. Takes `counts` over. */
  decide(counts: Counts): number {
    if (!this.simplify(counts)) return this.keep(counts);
    const known = (this.rerolls[2 * counts[BALANCED] + counts[CEASELESS]] ??= new Map());
    const key = keyOf(counts);
    let node = known.get(key);
    if (node === undefined) {
      node = counts[FORCED] ? this.reroll(counts, FORCED, 0) : this.graph.choice(this.optionsAt(counts));
      known.set(key, node);
      if (++this.states > BUDGET.diceStates || this.graph.edges > MAX_EDGES) throw diceBudgetError();
    }
    return node;
  }

  /** The hand that the retention rules see. */
  private handOf(counts: Counts): number {
    let hand =
      counts[LOCKED] * HAND.locked + (counts[CURSED] && counts[CURSED] * (this.marks(3) ? HAND.marked : HAND.fail));
    for (let result = MARKED; result <= SIX; result++)
      hand += (counts[FREE + result] + counts[DONE + result]) * HAND_OF[result];
    for (let i = 0; i < 6; i++) hand += counts[PAID + i] * HAND_OF[this.results[i]];
    return hand;
  }

  /** The result that retained dice come to, after Obscured and any discard. */
  endOf(retained: number, cursed: number): number {
    const { obscured, discards } = this.pool;
    const crits = obscured ? 0 : critsOf(retained);
    const normals = normalsOf(retained) + (obscured ? critsOf(retained) : 0) - discards;
    return resultOf(Math.max(0, crits + Math.min(0, normals)), Math.max(0, normals), cursed);
  }

  /** The node at which re-rolling is over. */
  keep(counts: Counts): number {
    const known = (this.keeps[this.paidFor(counts)] ??= new Map());
    const key = resultOf(this.sixesIn(counts), counts[CURSED]) * HANDS + this.handOf(counts);
    let node = known.get(key);
    if (node === undefined) {
      const ends = this.endsAt(counts);
      for (let i = 0; i < ends.length; i++) ends[i] = this.graph.end(ends[i]);
      known.set(key, (node = this.graph.choice(ends)));
    }
    return node;
  }

  /** The results that these dice can end on, if they are kept. */
  endsAt(counts: Counts): number[] {
    const paidFor = this.paidFor(counts);
    const spent = this.spent | (paidFor && this.pool.priced[paidFor - 1]);
    return this.retained(this.handOf(counts), this.sixesIn(counts)).map((end) =>
      withSpent(this.endOf(end, counts[CURSED]), spent | spentOf(end)),
    );
  }

  private sixesIn(counts: Counts): number {
    return counts[FREE + SIX] + counts[DONE + SIX] + (this.results[5] === SIX ? counts[PAID + 5] : 0);
  }

  /** How many priced re-rolls have been made. */
  private paidFor(counts: Counts): number {
    return Math.max(0, this.pool.priced.length - counts[BALANCED]);
  }

  /** Each result that a hand can be retained as. Those that spend the fewest limited rules come first, so that a tie keeps them. */
  private retained(hand: number, sixes: number): number[] {
    const { retention } = this;
    if (!retention.rules.length) return [resultIn(hand)];
    const uses = retention.usesFor(hand, sixes);
    if (!retention.rules.some(({ spends }) => spends)) return retention.endsOf(hand, uses);
    return [...retention.pricedEndsOf(hand, uses)].sort((a, b) => countSpent(spentOf(a)) - countSpent(spentOf(b)));
  }

  private optionsAt(counts: Counts): number[] {
    const options = this.fishing ? [] : [this.keep(counts)];
    for (let result = MARKED; result <= SIX; result++) {
      if (!counts[FREE + result]) continue;
      options.push(this.reroll(counts, FREE + result, 0));
      if (this.fishing) return options;
    }
    // A re-roll that spends something comes last, so that a tie saves it.
    const dear: number[] = [];
    for (let i = 0; i < 6; i++) {
      if (!counts[PAID + i]) continue;
      if (counts[BALANCED])
        (counts[BALANCED] > this.pool.priced.length ? options : dear).push(this.reroll(counts, PAID + i, 1));
      if (!counts[CEASELESS]) continue;
      // Fixing Ceaseless on a face makes those dice free to re-roll.
      const fixed = counts.slice();
      fixed[FREE + this.results[i]] += fixed[PAID + i];
      fixed[PAID + i] = fixed[CEASELESS] = 0;
      options.push(this.decide(fixed));
    }
    return dear.length ? options.concat(dear) : options;
  }

  private reroll(counts: Counts, slot: number, cost: number): number {
    const nodes: number[] = [];
    for (const result of this.rerolled.results) {
      const next = counts.slice();
      next[slot]--;
      next[BALANCED] -= cost;
      next[DONE + result]++;
      nodes.push(this.decide(next));
    }
    return this.graph.chance(nodes, this.rerolled.chances);
  }

  /** Rewrites counts to the one form shared by all that play alike. Returns whether any die can be re-rolled. */
  simplify(counts: Counts): boolean {
    const { results } = this;
    let paid = 0;
    for (let i = 0; i < 6; i++) paid += counts[PAID + i];
    const priced = Math.min(counts[BALANCED], this.pool.priced.length);
    const plenty = counts[BALANCED] - priced >= paid;
    if (plenty || !(counts[BALANCED] || counts[CEASELESS])) {
      for (let i = 0; i < 6; i++) {
        counts[(plenty ? FREE : DONE) + results[i]] += counts[PAID + i];
        counts[PAID + i] = 0;
      }
      paid = counts[CEASELESS] = 0;
      counts[BALANCED] = priced;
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
    let open = paid + counts[FORCED];
    for (let result = MARKED; result <= SIX; result++) open += counts[FREE + result];
    return open > 0;
  }
}

const graphs = new Cache<number, number, DecisionGraph>(4_000_000);

/** The graph of a pool, or of fewer of its dice. It is built once and serves every opponent. */
export function graphOf({ pool, poolKey }: { pool: Pool; poolKey: number }, dice = pool.dice): DecisionGraph {
  const known = graphs.get(poolKey, dice);
  if (known) return known;
  const step = new DiceStep(pool);
  const graph = step.graph.build(step.graph.choice(openingsOf(pool, dice).map((opening) => step.roll(opening))));
  return graphs.set(poolKey, dice, graph, 100 + graph.child.length);
}
