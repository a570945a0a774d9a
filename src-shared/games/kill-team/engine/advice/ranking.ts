import { sum } from '../../../../base/lists';
import { ranksAbove, valueNodes, type GraphBuilder } from '../../../../dice/decision-graph';
import { unpackResult, type RollResult } from './dice';

/** Expected values by name, such as `{ damage, kill }`. */
export type Figures = Record<string, number>;

/**
 * What each result of a roll is worth to the player who rolls. `ranks` decide, higher first and each breaking the ties
 * of the one before. `figures` are only reported. Every result must give as many ranks, and the same names.
 */
export type Payoff<F extends Figures> = (result: RollResult) => { ranks: number[]; figures: F };

/** What an option is worth, with best play from there on. */
export interface Valued<F extends Figures> {
  figures: F;
  /** No other option ranks above it. */
  best: boolean;
}

/** An option that leads to each of its nodes equally often. */
export interface Candidate<T> {
  option: T;
  nodes: number[];
}

/** Values the options of one choice in a graph, and sorts them best first. A tie keeps their order. */
export function bestFirst<T, F extends Figures>(
  builder: GraphBuilder,
  candidates: Candidate<T>[],
  payoff: Payoff<F>,
): (T & Valued<F>)[] {
  const graph = builder.build(candidates[0].nodes[0]);
  const ends = graph.ends.map((end) => payoff(unpackResult(end)));
  const names = Object.keys(ends[0].figures);
  const ranked = ends[0].ranks.length;
  const width = ranked + names.length;
  const endScores = ends.flatMap(({ ranks, figures }) => [...ranks, ...names.map((name) => figures[name])]);
  const values = valueNodes(graph, endScores, width, ranked);
  const meanOf = (nodes: number[]): number[] =>
    Array.from({ length: width }, (_, k) => sum(nodes.map((node) => values[node * width + k])) / nodes.length);
  const above = (a: number[], b: number[]): boolean => ranksAbove([...a, ...b], 0, width, ranked);

  const scored = candidates
    .map(({ option, nodes }) => ({ option, scores: meanOf(nodes) }))
    .sort((a, b) => Number(above(b.scores, a.scores)) - Number(above(a.scores, b.scores)));
  return scored.map(({ option, scores }) => ({
    ...option,
    figures: Object.fromEntries(names.map((name, k) => [name, scores[ranked + k]])) as F,
    best: !above(scored[0].scores, scores),
  }));
}
