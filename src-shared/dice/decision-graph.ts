import { TIE, zeros } from './distribution';

/**
 * One player's rolls and choices. A node is a roll (its edges have chances), a choice (the player picks an edge) or an
 * end (it has no edges). The graph does not say what each end is worth, so it is built once and solved for any target.
 *
 * Example: a die that hits on 4+, and that may be re-rolled once if it misses.
 *
 *   const builder = new GraphBuilder();
 *   const [miss, hit] = [builder.end(0), builder.end(1)];
 *   const reroll = builder.chance([miss, hit], [0.5, 0.5]);
 *   const afterMiss = builder.choice([miss, reroll]);
 *   const graph = builder.build(builder.chance([afterMiss, hit], [0.5, 0.5]));
 *   bestPlay(graph, [0, 1]); // A hit scores 1, so the player re-rolls: [0.25, 0.75]
 *   bestPlay(graph, [1, 0]); // A miss scores 1, so the player keeps it: [0.5, 0.5]
 *
 * Nodes are numbered children first. Node n has the edges from `firstEdge[n]` up to, but not including,
 * `firstEdge[n + 1]`. The example is stored as:
 *
 *   node       0 miss  1 hit  2 reroll    3 afterMiss       4 root
 *   firstEdge  0       0      0           2                 4           6
 *   child                     0     1     0       2         3     1
 *   chance                    0.5   0.5   CHOICE  CHOICE    0.5   0.5
 */
export interface DecisionGraph {
  root: number;
  firstEdge: number[];
  child: number[];
  /** An edge's chance, or CHOICE. */
  chance: number[];
  /** The code that the caller gave each end. Scores and chances of ends are listed in this order. */
  ends: number[];
  /** The node of each end. */
  endNodes: number[];
  /** The chance of each end, when there is nothing to decide. */
  fixed: number[] | undefined;
  /** The same for some sets of choices that have been played, since most opponents call for one of a few. */
  played: Map<number, number[]> | undefined;
}

const CHOICE = -1;

function areAlike(nodes: number[]): boolean {
  for (let i = 1; i < nodes.length; i++) if (nodes[i] !== nodes[0]) return false;
  return true;
}

/** Builds a graph from its ends backwards. `end`, `chance` and `choice` each return a node for later use. */
export class GraphBuilder {
  private readonly firstEdge = [0];
  private readonly child: number[] = [];
  private readonly chances = zeros(0);
  /** The latest edge that leads to each node, so that a node gets only one from any other. */
  private readonly lastEdge: number[] = [];
  private readonly ends = new Map<number, number>();
  private hasChoice = false;

  get edges(): number {
    return this.child.length;
  }

  /** The end that stands for `code`. The same code always gives the same node. */
  end(code: number): number {
    let node = this.ends.get(code);
    if (node === undefined) this.ends.set(code, (node = this.closeNode()));
    return node;
  }

  /** A roll, which leads to each of `nodes` with its chance. A node may be listed more than once. */
  chance(nodes: number[], chances: number[]): number {
    if (areAlike(nodes)) return nodes[0];
    const first = this.edges;
    for (let i = 0; i < nodes.length; i++) {
      const edge = this.lastEdge[nodes[i]];
      if (edge >= first) this.chances[edge] += chances[i];
      else this.addEdge(nodes[i], chances[i]);
    }
    return this.closeNode();
  }

  /** A choice among nodes. A tie goes to the earlier option. */
  choice(options: number[]): number {
    if (areAlike(options)) return options[0];
    const first = this.edges;
    for (const node of options) if (this.lastEdge[node] < first) this.addEdge(node, CHOICE);
    this.hasChoice = true;
    return this.closeNode();
  }

  build(root: number): DecisionGraph {
    const graph: DecisionGraph = {
      root,
      firstEdge: this.firstEdge.slice(),
      child: this.child.slice(),
      chance: this.chances.slice(),
      ends: [...this.ends.keys()],
      endNodes: [...this.ends.values()],
      fixed: undefined,
      played: undefined,
    };
    if (!this.hasChoice) graph.fixed = playOut(graph);
    return graph;
  }

  private addEdge(node: number, p: number): void {
    this.lastEdge[node] = this.child.push(node) - 1;
    this.chances.push(p);
  }

  /** Makes a node of the edges added since the last one, and returns its number. */
  private closeNode(): number {
    this.firstEdge.push(this.child.length);
    return this.lastEdge.push(-1) - 1;
  }
}

// Scratch space, shared because a solve never starts inside another. Each array grows only where it is filled.
let payoff = new Float64Array(0);
let chosenChild = new Int32Array(0);
let reachChance = new Float64Array(0);
/** All the choices that `valueNodes` has just made, as one number in mixed radix. It is exact only if it is a safe integer. */
const choicesMade = new Float64Array(1);

/** Compares the `width` scores from index `a` with those from `b`. Each later score only breaks a tie. */
export function ranksAbove(scores: ArrayLike<number>, a: number, b: number, width: number): boolean {
  for (let k = 0; k < width; k++) {
    const gap = scores[a + k] - scores[b + k];
    if (gap > TIE) return true;
    if (gap < -TIE) return false;
  }
  return false;
}

/**
 * The expected scores of every node under best play: score k of node n is at `n * width + k`.
 * `scores` holds `width` numbers for each end. The player maximises the first, and breaks ties by the next, up to
 * `ranked` of them. Any others are only averaged. The next call overwrites the array that is returned.
 */
export function valueNodes(graph: DecisionGraph, scores: number[], width = 1, ranked = width): Float64Array {
  const { firstEdge, child, chance, endNodes } = graph;
  const nodes = firstEdge.length - 1;
  if (payoff.length < nodes * width) payoff = new Float64Array(nodes * width * 2);
  if (chosenChild.length < nodes) chosenChild = new Int32Array(nodes * 2);
  const v = payoff;
  let choices = 0;
  for (let i = 0; i < endNodes.length; i++) {
    for (let k = 0; k < width; k++) v[endNodes[i] * width + k] = scores[i * width + k];
  }
  for (let node = 0; node < nodes; node++) {
    const first = firstEdge[node];
    const stop = firstEdge[node + 1];
    if (first === stop) continue;
    if (chance[first] === CHOICE) {
      let picked = first;
      for (let e = first + 1; e < stop; e++)
        if (ranksAbove(v, child[e] * width, child[picked] * width, ranked)) picked = e;
      choices = choices * (stop - first) + (picked - first);
      const best = (chosenChild[node] = child[picked]);
      for (let k = 0; k < width; k++) v[node * width + k] = v[best * width + k];
    } else if (width === 1) {
      let total = 0;
      for (let e = first; e < stop; e++) total += chance[e] * v[child[e]];
      v[node] = total;
    } else if (width === 3) {
      // Three scores are common, and one pass over the edges for all three takes half the time.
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
  choicesMade[0] = choices;
  return v;
}

/** The chance of each end, following the choices that `valueNodes` has just made in this graph. */
function playOut({ root, firstEdge, child, chance, endNodes }: DecisionGraph): number[] {
  if (reachChance.length < firstEdge.length) reachChance = new Float64Array(firstEdge.length * 2);
  const m = reachChance.fill(0, 0, firstEdge.length);
  m[root] = 1;
  for (let node = root; node >= 0; node--) {
    const p = m[node];
    const first = firstEdge[node];
    const stop = firstEdge[node + 1];
    if (p === 0 || first === stop) continue;
    if (chance[first] === CHOICE) m[chosenChild[node]] += p;
    else for (let e = first; e < stop; e++) m[child[e]] += p * chance[e];
  }
  const chances = zeros(endNodes.length);
  for (let i = 0; i < endNodes.length; i++) chances[i] = m[endNodes[i]];
  return chances;
}

const MOST_PLAYED = 32;

/** The chance of each end when the player maximises `scores`. The list may be shared, so do not change it. */
export function bestPlay(graph: DecisionGraph, scores: number[], width = 1): number[] {
  if (graph.fixed) return graph.fixed;
  valueNodes(graph, scores, width);
  const choices = choicesMade[0];
  if (choices > Number.MAX_SAFE_INTEGER) return playOut(graph);
  const played = (graph.played ??= new Map());
  let chances = played.get(choices);
  if (!chances) {
    chances = playOut(graph);
    if (played.size < MOST_PLAYED) played.set(choices, chances);
  }
  return chances;
}
