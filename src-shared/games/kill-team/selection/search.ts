// The best legal team, where a team is worth the sum of its operatives.
import { range } from '../../../base/lists';
import type { Pack } from '../teams/schema';
import { costOf, type Variant } from './limits';
import type { Selected } from './schema';

/** A cap, with the candidates that count towards it. */
export interface Limit {
  fewest?: number;
  most?: number;
  counts(candidate: number): boolean;
}

/** The decision of how many of one candidate to take from one list. */
interface Stage {
  candidate: number;
  /** Each way on: the state before, the number taken, and the state after. */
  moves: Int32Array;
  states: number;
}

/**
 * Every legal team as a path through a graph, whose states are how full each list and each cap is. The graph holds
 * no values, so it is built once, and each set of values then costs one pass.
 */
export class LegalTeams {
  private readonly stages: Stage[] = [];
  readonly exists: boolean;

  /** Candidates of one name must be next to each other, which keeps the states few. */
  constructor(
    pack: Pack,
    { lists }: Variant,
    private readonly candidates: Selected[],
    limits: Limit[],
  ) {
    const bounds = [...lists.map(({ size, fewest = size }) => ({ fewest, most: size })), ...limits];
    const steps = candidates.flatMap(({ name }, candidate) =>
      lists.flatMap(({ from }, list) => {
        const adds = bounds.map((_, i) =>
          i < lists.length ? (i === list ? costOf(pack, name) : 0) : Number(limits[i - lists.length].counts(candidate)),
        );
        return from.includes(name) ? [{ candidate, adds }] : [];
      }),
    );
    const lastStep = bounds.map((_, i) => steps.findLastIndex(({ adds }) => adds[i]));
    let states = bounds.some(({ fewest }, i) => fewest && lastStep[i] < 0) ? [] : [bounds.map(() => 0)];
    steps.forEach(({ candidate, adds }, step) => {
      const touched = range(0, bounds.length - 1).filter((i) => adds[i]);
      const numbers = new Map<string, number>();
      const next: number[][] = [];
      const moves: number[] = [];
      states.forEach((state, from) => {
        for (let taken = 0; touched.every((i) => state[i] + taken * adds[i] <= (bounds[i].most ?? Infinity)); taken++) {
          const after = state.map((used, i) => used + taken * adds[i]);
          const closed = touched.filter((i) => lastStep[i] === step);
          if (closed.some((i) => after[i] < (bounds[i].fewest ?? 0))) continue;
          // A count that nothing later adds to is forgotten, so that the states which differ only there become one.
          for (const i of closed) after[i] = 0;
          const key = after.join();
          if (!numbers.has(key)) numbers.set(key, next.push(after) - 1);
          moves.push(from, taken, numbers.get(key)!);
        }
      });
      this.stages.push({ candidate, moves: Int32Array.from(moves), states: next.length });
      states = next;
    });
    this.exists = states.length > 0;
  }

  /** How many of each candidate the best team has, and its value. Call it only if a team exists. */
  best(values: ArrayLike<number>): { counts: number[]; value: number } {
    let before = new Float64Array(1);
    const chosen = this.stages.map(({ candidate, moves, states }) => {
      const after = new Float64Array(states).fill(-Infinity);
      const bestMove = new Int32Array(states);
      for (let at = 0; at < moves.length; at += 3) {
        const value = before[moves[at]] + moves[at + 1] * values[candidate];
        if (value <= after[moves[at + 2]]) continue;
        after[moves[at + 2]] = value;
        bestMove[moves[at + 2]] = at;
      }
      before = after;
      return bestMove;
    });
    const counts = this.candidates.map(() => 0);
    for (let step = this.stages.length - 1, state = 0; step >= 0; step--) {
      const { candidate, moves } = this.stages[step];
      counts[candidate] += moves[chosen[step][state] + 1];
      state = moves[chosen[step][state]];
    }
    return { counts, value: before[0] };
  }
}
