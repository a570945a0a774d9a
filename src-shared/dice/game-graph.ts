import type { DecisionGraph } from './decision-graph';
import { TIE } from './distribution';

const [END, CHANCE, FIRST_PLAYER, SECOND_PLAYER, PAYMENT] = [0, 1, 2, 3, 4];

/** What a node is worth for each number of points left: `values` decide, and `ties` break their ties. */
export interface Worth {
  values: ArrayLike<number>;
  ties: ArrayLike<number>;
}

// Scratch space, shared because a solve never starts inside another.
let values = new Float64Array(0);
let ties = new Float64Array(0);

/**
 * Two players' rolls and choices, laid out as a DecisionGraph is. The first player wants the value high and the second
 * wants it low. The first may also have points to pay with, so every node has one value for each number of points left.
 * The graph does not say what its ends are worth, so it is built once and solved many times.
 */
export class GameGraph {
  root = 0;
  private readonly kinds: number[] = [];
  private readonly firstEdge = [0];
  private readonly child: number[] = [];
  /** An edge's chance, or the points that it costs. */
  private readonly weight: number[] = [];
  private readonly endNodes: number[] = [];
  private readonly byHash = new Map<number, number>();

  /** `levels` is one more than the most points that the first player can have. */
  constructor(readonly levels: number) {}

  get edges(): number {
    return this.child.length;
  }

  /** A new end. Ends are numbered as they are made. */
  end(): number {
    return this.endNodes[this.endNodes.push(this.close(END)) - 1];
  }

  /** A roll, given each chance and the node that it leads to. */
  chance(outcomes: [p: number, node: number][]): number {
    if (outcomes.length === 1) return outcomes[0][1];
    const first = this.edges;
    for (const [p, node] of outcomes) {
      const twin = this.child.indexOf(node, first);
      if (twin >= 0) this.weight[twin] += p;
      else if (p > 0) this.addEdge(node, p);
    }
    return this.close(CHANCE);
  }

  /** A choice by player 0 or 1. A tie goes to the earlier option. */
  choice(who: number, options: number[]): number {
    const first = this.edges;
    for (const node of options) if (!this.child.includes(node, first)) this.addEdge(node, 0);
    return this.close(who ? SECOND_PLAYER : FIRST_PLAYER);
  }

  /** A node that can be reached only by paying. The first player never chooses a way that it cannot pay for. */
  paying(points: number, node: number): number {
    if (!points) return node;
    this.addEdge(node, points);
    return this.close(PAYMENT);
  }

  /** One player's decision graph, going on from each of its ends to the node that `then` gives. */
  played(who: number, graph: DecisionGraph, then: (end: number) => number): number {
    const { firstEdge, child, chance, ends, endNodes, fixed } = graph;
    if (fixed)
      return this.chance(ends.flatMap((end, i): [number, number][] => (fixed[i] ? [[fixed[i], then(end)]] : [])));
    const copies: number[] = [];
    ends.forEach((end, i) => (copies[endNodes[i]] = then(end)));
    for (let node = 0; node <= graph.root; node++) {
      const outcomes: [number, number][] = [];
      for (let e = firstEdge[node]; e < firstEdge[node + 1]; e++) outcomes.push([chance[e], copies[child[e]]]);
      if (!outcomes.length) continue;
      copies[node] =
        outcomes[0][0] < 0
          ? this.choice(
              who,
              outcomes.map(([, option]) => option),
            )
          : this.chance(outcomes);
    }
    return copies[graph.root];
  }

  /** The same game with some ends made one, which most choices then no longer turn on. `merged` gives each end's new number. */
  withEndsMerged(merged: number[]): GameGraph {
    const { kinds, firstEdge, child, weight } = this;
    const graph = new GameGraph(this.levels);
    const ends = Array.from({ length: Math.max(...merged) + 1 }, () => graph.end());
    const copies: number[] = [];
    this.endNodes.forEach((node, end) => (copies[node] = ends[merged[end]]));
    kinds.forEach((kind, node) => {
      if (kind === END) return;
      const first = firstEdge[node];
      const options = child.slice(first, firstEdge[node + 1]).map((each) => copies[each]);
      if (kind === PAYMENT) copies[node] = graph.paying(weight[first], options[0]);
      else if (kind === CHANCE) copies[node] = graph.chance(options.map((option, i) => [weight[first + i], option]));
      else copies[node] = graph.choice(kind - FIRST_PLAYER, options);
    });
    graph.root = copies[this.root];
    return graph;
  }

  /** What a node is worth, given each end's worth at `end * levels + points`. */
  solve(ends: Worth, node = this.root): { values: Float64Array; ties: Float64Array } {
    const { kinds, firstEdge, child, weight, levels, endNodes } = this;
    if (values.length < kinds.length * levels) {
      values = new Float64Array(2 * kinds.length * levels);
      ties = new Float64Array(values.length);
    }
    const v = values;
    const t = ties;
    for (let end = 0; end < endNodes.length; end++) {
      for (let left = 0; left < levels; left++) {
        v[endNodes[end] * levels + left] = ends.values[end * levels + left];
        t[endNodes[end] * levels + left] = ends.ties[end * levels + left];
      }
    }
    for (let n = 0; n <= node; n++) {
      const kind = kinds[n];
      if (kind === END) continue;
      const first = firstEdge[n];
      const stop = firstEdge[n + 1];
      for (let left = 0, at = n * levels; left < levels; left++, at++) {
        let value = 0;
        let tie = 0;
        if (kind === CHANCE) {
          for (let e = first; e < stop; e++) {
            const from = child[e] * levels + left;
            value += weight[e] * v[from];
            tie += weight[e] * t[from];
          }
        } else if (kind === PAYMENT && weight[first] > left) value = -Infinity;
        else {
          const from = this.wayOn(n, left);
          value = v[from];
          tie = t[from];
        }
        v[at] = value;
        t[at] = tie;
      }
    }
    return { values: v.slice(node * levels, (node + 1) * levels), ties: t.slice(node * levels, (node + 1) * levels) };
  }

  /** Where best play from a node with some points ends: each end, the points then left, and the chance. */
  playOut(ends: Worth, points: number, node = this.root): { end: number; points: number; chance: number }[] {
    const { kinds, firstEdge, child, weight, levels } = this;
    this.solve(ends, node);
    const reach = new Float64Array(kinds.length * levels);
    reach[node * levels + points] = 1;
    for (let at = node * levels + points; at >= 0; at--) {
      const [n, left] = [Math.floor(at / levels), at % levels];
      if (!reach[at] || kinds[n] === END) continue;
      if (kinds[n] !== CHANCE) reach[this.wayOn(n, left)] += reach[at];
      else
        for (let e = firstEdge[n]; e < firstEdge[n + 1]; e++) reach[child[e] * levels + left] += reach[at] * weight[e];
    }
    return this.endNodes.flatMap((n, end) =>
      [...reach.subarray(n * levels, (n + 1) * levels)].flatMap((chance, left) =>
        chance ? { end, points: left, chance } : [],
      ),
    );
  }

  /** Where the values are that a choice or a payment takes on. */
  private wayOn(node: number, left: number): number {
    const { child, levels } = this;
    const first = this.firstEdge[node];
    const kind = this.kinds[node];
    if (kind === PAYMENT) return child[first] * levels + left - this.weight[first];
    const sign = kind === FIRST_PLAYER ? 1 : -1;
    let best = child[first] * levels + left;
    for (let e = first + 1, stop = this.firstEdge[node + 1]; e < stop; e++) {
      const at = child[e] * levels + left;
      const gain = sign * (values[at] - values[best]);
      if (gain > TIE || (gain >= -TIE && sign * (ties[at] - ties[best]) > TIE)) best = at;
    }
    return best;
  }

  private addEdge(node: number, weight: number): void {
    this.child.push(node);
    this.weight.push(weight);
  }

  /** Makes a node of the edges added since the last one, unless it has one way on, or there is one just like it. */
  private close(kind: number): number {
    const { kinds, firstEdge, child, weight } = this;
    const first = firstEdge[kinds.length];
    if (kind !== PAYMENT && child.length === first + 1) {
      weight.pop();
      return child.pop()!;
    }
    let hash = kind;
    for (let e = first; e < child.length; e++) hash = (Math.imul(hash ^ child[e], 0x9e3779b1) + weight[e] * 1e6) >> 1;
    const twin = kind === END ? undefined : this.byHash.get(hash);
    if (twin !== undefined && this.isLike(twin, kind, first)) {
      child.length = weight.length = first;
      return twin;
    }
    if (kind !== END) this.byHash.set(hash, kinds.length);
    firstEdge.push(child.length);
    return kinds.push(kind) - 1;
  }

  private isLike(node: number, kind: number, first: number): boolean {
    const { kinds, firstEdge, child, weight } = this;
    const shift = first - firstEdge[node];
    if (kinds[node] !== kind || firstEdge[node + 1] + shift !== child.length) return false;
    for (let e = first; e < child.length; e++)
      if (child[e] !== child[e - shift] || weight[e] !== weight[e - shift]) return false;
    return true;
  }
}
