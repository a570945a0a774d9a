// A pool's dice step, cut at each re-roll, for a roll in which the enemy moves between one re-roll and the next.
import { Cache } from '../../../../base/cache';
import { BudgetError } from '../../../../base/errors';
import { BUDGET } from '../../../../base/limits';
import { BALANCED, CEASELESS, DiceStep, DONE, FORCED, FREE, openingsOf, PAID, type Counts } from './dice-step';
import { MARKED, SIX, type Pool } from './pool';

/** Where a roll can lead: numbers of states, and the chance of each. */
export interface Outcomes {
  states: number[];
  chances: number[];
}

/** One player's dice when it is their turn. */
export interface RerollState {
  /** A place in `keeps`. */
  keep: number;
  /** False while the habit of fishing for crits has a die left to take. */
  mayPass: boolean;
  /** Each die that can be re-rolled. One that spends a limited rule comes last, so that a tie saves it. */
  rerolls: Outcomes[];
}

/** One first roll, and where it leads under each set of priced rights, none first. */
export interface FirstRoll {
  chance: number;
  ways: Outcomes[];
}

export const atOnceBudgetError = (): BudgetError =>
  new BudgetError('Rolling at once', 'Use fewer dice or re-roll rules, or leave out play.initiative.');

export const surely = (state: number): Outcomes => ({ states: [state], chances: [1] });

export function mixed(parts: [chance: number, outcomes: Outcomes][]): Outcomes {
  const all = new Map<number, number>();
  for (const [p, { states, chances }] of parts)
    states.forEach((state, i) => all.set(state, (all.get(state) ?? 0) + p * chances[i]));
  return { states: [...all.keys()], chances: [...all.values()] };
}

/** States are numbered as they are met, and after all those that they lead to. Like a graph, they hold no values. */
export class RerollStates {
  readonly states: RerollState[] = [];
  /** Each list of results that kept dice can be retained as. */
  readonly keeps: number[][] = [];
  /** How many outcomes all the re-rolls have. */
  edges = 0;
  private readonly step: DiceStep;
  private readonly known = new Map<string, Outcomes>();
  private readonly keepPlaces = new Map<string, number>();
  private rolls?: FirstRoll[][];

  constructor(private readonly pool: Pool) {
    this.step = new DiceStep(pool);
  }

  /** The first rolls of each of the pool's openings, in the order of `openingsOf`. */
  firstRolls(): FirstRoll[][] {
    return (this.rolls ??= openingsOf(this.pool, this.pool.dice).map((opening) => {
      const rolls: FirstRoll[] = [];
      this.step.eachRoll(opening, (byWay, chance) =>
        rolls.push({ chance, ways: byWay.map((counts, way) => this.reach(counts, way)) }),
      );
      return rolls;
    }));
  }

  /** The state of these dice, once any forced re-rolls are made. Takes `counts` over. */
  reach(counts: Counts, way = 0): Outcomes {
    const step = this.step.ways[way];
    step.simplify(counts);
    const key = String.fromCharCode(way, ...counts);
    let outcomes = this.known.get(key);
    if (!outcomes) {
      outcomes = counts[FORCED]
        ? this.reroll(counts, way, FORCED)
        : this.add(step.endsAt(counts), this.rerollsAt(counts, way), step.fishing);
      if (this.known.set(key, outcomes).size > BUDGET.rerollStates) throw atOnceBudgetError();
    }
    return outcomes;
  }

  /** The state of dice that are past re-rolling, and can be retained as these results. */
  settled(ends: number[]): Outcomes {
    return this.add(ends, [], false);
  }

  private add(ends: number[], rerolls: Outcomes[], fishing: boolean): Outcomes {
    const key = String(ends);
    if (!this.keepPlaces.has(key)) this.keepPlaces.set(key, this.keeps.push(ends) - 1);
    for (const { states } of rerolls) this.edges += states.length;
    const mayPass = !fishing || !rerolls.length;
    return surely(this.states.push({ keep: this.keepPlaces.get(key)!, mayPass, rerolls }) - 1);
  }

  private rerollsAt(counts: Counts, way: number): Outcomes[] {
    const { results, pool } = this.step.ways[way];
    const free: Outcomes[] = [];
    const dear: Outcomes[] = [];
    for (let result = MARKED; result <= SIX; result++)
      if (counts[FREE + result]) free.push(this.reroll(counts, way, FREE + result));
    for (let i = 0; i < 6; i++) {
      if (!counts[PAID + i]) continue;
      if (counts[BALANCED]) {
        const paid = counts.with(BALANCED, counts[BALANCED] - 1);
        (counts[BALANCED] > pool.priced.length ? free : dear).push(this.reroll(paid, way, PAID + i));
      }
      if (!counts[CEASELESS]) continue;
      // Ceaseless is fixed on a face by re-rolling one such die: naming the face is not a turn.
      const fixed = counts.slice();
      fixed[FREE + results[i]] += fixed[PAID + i];
      fixed[PAID + i] = fixed[CEASELESS] = 0;
      free.push(this.reroll(fixed, way, FREE + results[i]));
    }
    return [...free, ...dear];
  }

  private reroll(counts: Counts, way: number, slot: number): Outcomes {
    const parts: [number, Outcomes][] = [];
    this.step.ways[way].chances.forEach((p, result) => {
      if (!p) return;
      const next = counts.slice();
      next[slot]--;
      next[DONE + result]++;
      parts.push([p, this.reach(next, way)]);
    });
    return mixed(parts);
  }
}

const cache = new Cache<number, number, RerollStates>(1_000_000);

/** Every state of a pool. They are found once and serve every opponent, so nothing may be added to them. */
export function rerollStatesOf({ pool, poolKey }: { pool: Pool; poolKey: number }): RerollStates {
  const known = cache.get(poolKey, pool.dice);
  if (known) return known;
  const states = new RerollStates(pool);
  const rolls = states.firstRolls().flat().length;
  return cache.set(poolKey, pool.dice, states, 100 + 10 * rolls + states.edges);
}
