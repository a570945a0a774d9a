import { ranksAbove, valueNodes, type GraphBuilder } from '../../../dice/decision-graph';

export interface Column {
  label: string;
  chance?: boolean;
}

/** What the ends of a dice step are worth to the player who rolls. */
export interface Judge {
  columns: Column[];
  /** For each end, `ranked` scores that decide in order, then a figure for each column. */
  scoresOf(ends: number[]): number[][];
  ranked: number;
}

export interface Option {
  label: string;
  /** One for each column, with best play from here on. */
  figures: number[];
  /** Nothing ranks above it. */
  best: boolean;
}

/** An action that leads to each of its nodes equally often. */
export interface Candidate {
  label: string;
  nodes: number[];
}

export type Ranked<T> = Omit<T, 'nodes'> & Option;

/** Values a finished graph, and gives a function that sorts candidates best first. A tie keeps their order. */
export function rankerOf(
  builder: GraphBuilder,
  root: number,
  judge: Judge,
): <T extends Candidate>(candidates: T[]) => Ranked<T>[] {
  const { ranked, columns } = judge;
  const graph = builder.build(root);
  const width = ranked + columns.length;
  const size = (graph.firstEdge.length - 1) * width;
  const values = valueNodes(graph, judge.scoresOf(graph.ends).flat(), width, ranked).slice(0, size);
  const meanOf = (nodes: number[]): number[] =>
    Array.from(
      { length: width },
      (_, k) => nodes.reduce((all, node) => all + values[node * width + k], 0) / nodes.length,
    );
  const above = (a: number[], b: number[]): boolean => ranksAbove([...a, ...b], 0, width, ranked);

  return (candidates) => {
    const scored = candidates
      .map(({ nodes, ...action }) => ({ action, scores: meanOf(nodes) }))
      .sort((a, b) => Number(above(b.scores, a.scores)) - Number(above(a.scores, b.scores)));
    return scored.map(({ action, scores }) => ({
      ...action,
      figures: scores.slice(ranked),
      best: !above(scored[0].scores, scores),
    })) as Ranked<(typeof candidates)[number]>[];
  };
}
