import { TIE, zeros } from './distribution';

/**
 * One player's rolls and choices, with no values attached, so that one graph serves every opponent.
 * Children come before their parents. Node n owns the edges from `firstEdge[n]` up to `firstEdge[n + 1]`.
 */
export interface DecisionGraph {
  root: number;
  firstEdge: Int32Array;
  child: Int32Array;
  /** An edge's chance, or CHOICE. */
  chance: Float64Array;
  /** What each end stands for, and its node. */
  ends: number[];
  endNodes: number[];
  /** The chance of each end, when there is nothing to decide. */
  fixed: number[] | undefined;
}

const CHOICE = -1;

export class GraphBuilder {
  private readonly firstEdge = [0];
  private readonly child: number[] = [];
  private readonly chances: number[] = [];
  private readonly ends = new Map<number, number>();
  private hasChoice = false;

  get edges(): number {
    return this.child.length;
  }

  end(code: number): number {
    let node = this.ends.get(code);
    if (node === undefined) this.ends.set(code, (node = this.close()));
    return node;
  }

  chance(outcomes: Map<number, number>): number {
    if (outcomes.size === 1) return outcomes.keys().next().value!;
    outcomes.forEach((p, node) => this.edge(node, p));
    return this.close();
  }

  /** A tie goes to the earlier option. */
  choice(options: number[]): number {
    if (options.every((node) => node === options[0])) return options[0];
    options.forEach((node, i) => options.indexOf(node) === i && this.edge(node, CHOICE));
    this.hasChoice = true;
    return this.close();
  }

  build(root: number): DecisionGraph {
    const graph: DecisionGraph = {
      root,
      firstEdge: new Int32Array(this.firstEdge),
      child: new Int32Array(this.child),
      chance: new Float64Array(this.chances),
      ends: [...this.ends.keys()],
      endNodes: [...this.ends.values()],
      fixed: undefined,
    };
    if (!this.hasChoice) graph.fixed = playOut(graph);
    return graph;
  }

  private edge(node: number, p: number): void {
    this.child.push(node);
    this.chances.push(p);
  }

  private close(): number {
    return this.firstEdge.push(this.child.length) - 2;
  }
}

// Scratch space, shared because a solve never starts inside another. Each array grows only where it is filled.
let payoff = new Float64Array(0);
let picks = new Int32Array(0);
let mass = new Float64Array(0);

/** Whether the `width` scores at `a` rank above those at `b`, the first score first. */
export function ranksAbove(scores: ArrayLike<number>, a: number, b: number, width: number): boolean {
  for (let k = 0; k < width; k++) {
    const gap = scores[a + k] - scores[b + k];
    if (gap > TIE) return true;
    if (gap < -TIE) return false;
  }
  return false;
}

/**
 * Values every node under best play. Each end has `width` scores, of which the first `ranked` decide, in order.
 * The result is overwritten by the next solve.
 */
export function valueNodes(graph: DecisionGraph, scores: number[], width = 1, ranked = width): Float64Array {
  const { firstEdge, child, chance, endNodes } = graph;
  const nodes = firstEdge.length - 1;
  if (payoff.length < nodes * width) payoff = new Float64Array(nodes * width * 2);
  if (picks.length < nodes) picks = new Int32Array(nodes * 2);
  const v = payoff;
  for (let i = 0; i < endNodes.length; i++) {
    for (let k = 0; k < width; k++) v[endNodes[i] * width + k] = scores[i * width + k];
  }
  for (let node = 0; node < nodes; node++) {
    const first = firstEdge[node];
    const stop = firstEdge[node + 1];
    if (first === stop) continue;
    if (chance[first] === CHOICE) {
      let best = child[first];
      for (let e = first + 1; e < stop; e++) if (ranksAbove(v, child[e] * width, best * width, ranked)) best = child[e];
      picks[node] = best;
      for (let k = 0; k < width; k++) v[node * width + k] = v[best * width + k];
    } else if (width === 3) {
      // A Fight's three ranks in one pass over the edges, which halves the time that it spends here.
      let x = 0,
        y = 0,
        z = 0;
      for (let e = first; e < stop; e++) {
        const p = chance[e];
        const at = child[e] * 3;
        x += p * v[at];
        y += p * v[at + 1];
        z += p * v[at + 2];
      }
      v[node * 3] = x;
      v[node * 3 + 1] = y;
      v[node * 3 + 2] = z;
    } else {
      for (let k = 0; k < width; k++) {
        let total = 0;
        for (let e = first; e < stop; e++) total += chance[e] * v[child[e] * width + k];
        v[node * width + k] = total;
      }
    }
  }
  return v;
}

/** Follows the choices that `valueNodes` has just made in this graph. */
function playOut({ root, firstEdge, child, chance, endNodes }: DecisionGraph): number[] {
  if (mass.length < firstEdge.length) mass = new Float64Array(firstEdge.length * 2);
  const m = mass.fill(0, 0, firstEdge.length);
  m[root] = 1;
  for (let node = root; node >= 0; node--) {
    const p = m[node];
    const first = firstEdge[node];
    const stop = firstEdge[node + 1];
    if (p === 0 || first === stop) continue;
    if (chance[first] === CHOICE) m[picks[node]] += p;
    else for (let e = first; e < stop; e++) m[child[e]] += p * chance[e];
  }
  const chances = zeros(endNodes.length);
  for (let i = 0; i < endNodes.length; i++) chances[i] = m[endNodes[i]];
  return chances;
}

/** The chance of each end when the player maximises `scores`. */
export function bestPlay(graph: DecisionGraph, scores: number[], width = 1): number[] {
  if (graph.fixed) return graph.fixed;
  valueNodes(graph, scores, width);
  return playOut(graph);
}
