// Backward induction over a plan's positions. Each is valued for every number of command points at once.
import { LocalCache } from '../../../base/cache';
import { BUDGET } from '../../../base/limits';
import { unique } from '../../../base/lists';
import { TIE } from '../../../dice/distribution';
import type { GameGraph, Worth } from '../../../dice/game-graph';
import {
  DEAD,
  isRollForHot,
  MOST_STATES,
  planBudgetError,
  type Attack,
  type Position,
  type Positions,
  type Sequel,
  type Stage,
} from './positions';

/** One attack from one stage, on a target in one state. */
interface Solved {
  graph: GameGraph;
  sequels: Sequel[];
  /** Nothing can follow it, so it is worth the same whatever the other targets' states. */
  isLast: boolean;
  worth?: Worth;
}

/** What is kept for a stage. */
interface Table {
  attacks: Attack[];
  solved: Map<number, Solved>[];
  worths: Map<number, Worth>;
}

/** An attack, or with none, passing. */
export interface Choice {
  attack?: Attack;
  worth: Worth;
}

/** One way that an attack can turn out under best play. */
export interface Outcome extends Position {
  chance: number;
  points: number;
  attackerWounds: number;
}

/** In moves valued: what it costs to build one, and to keep what an end leads to. */
const COST = { edge: 150, sequel: 2000 };

/** A tie goes to the way that loses fewer attackers, which the defender then plays against. */
export function isBetter(a: Worth, b: Worth, points: number): boolean {
  const gain = a.values[points] - b.values[points];
  return gain > TIE || (gain >= -TIE && a.ties[points] - b.ties[points] > TIE);
}

function hashOf({ values, ties }: Worth): number {
  let hash = 0;
  for (let i = 0; i < values.length; i++) hash = (Math.imul(hash, 31) + (values[i] + ties[i]) * 1e9) >> 1;
  return hash;
}

function isSame(a: Worth, b: Worth): boolean {
  for (let i = 0; i < a.values.length; i++) if (a.values[i] !== b.values[i] || a.ties[i] !== b.ties[i]) return false;
  return true;
}

export class PlanSolver {
  private readonly tables: Table[] = [];
  private readonly nothing: Worth;
  private readonly merged = new WeakMap<GameGraph, Map<string, GameGraph>>();
  /** Most of a position is often beside the point, so a game meets the same ends many times. */
  private readonly solutions = new LocalCache<GameGraph, number, { ends: Worth; worth: Worth }>(8_000_000);
  private moves = 0;
  private states = 0;

  constructor(readonly positions: Positions) {
    const zeros = new Float64Array(positions.points + 1);
    this.nothing = { values: zeros, ties: zeros };
  }

  /** All that can be done in a position. Passing comes last, so that a tie attacks. */
  choicesAt({ stage, targets }: Position, onProgress?: (share: number) => void): Choice[] {
    const { attacks } = this.tableOf(stage);
    const choices: Choice[] = [];
    attacks.forEach((attack, i) => {
      if (targets[attack.target] !== DEAD || isRollForHot(stage))
        choices.push({ attack, worth: this.attackWorth(stage, i, targets) });
      onProgress?.((i + 1) / attacks.length);
    });
    // A step's further targets and its roll for Hot are no choice.
    if (choices.length && stage.now?.further) return choices;
    return [...choices, { worth: stage.now ? this.worthAt(this.positions.passed(stage), targets) : this.nothing }];
  }

  bestAt(position: Position, points: number): Choice {
    return this.choicesAt(position).reduce((best, each) => (isBetter(each.worth, best.worth, points) ? each : best));
  }

  /** What can still be gained from a position. */
  worthAt(stage: Stage, targets: number[]): Worth {
    const { attacks, worths } = this.tableOf(stage);
    if (!attacks.length && !stage.now) return this.nothing;
    let key = 0;
    for (const state of targets) key = key * MOST_STATES + state;
    const known = worths.get(key);
    if (known) return known;

    const choices = this.choicesAt({ stage, targets });
    const worth: Record<keyof Worth, number[]> = { values: [], ties: [] };
    for (let points = 0; points <= this.positions.points; points++) {
      const best = choices.reduce((a, b) => (isBetter(b.worth, a.worth, points) ? b : a)).worth;
      worth.values.push(best.values[points]);
      worth.ties.push(best.ties[points]);
    }
    if (++this.states > BUDGET.planStates) throw planBudgetError();
    worths.set(key, worth);
    return worth;
  }

  /** Unless it is `inFull`, outcomes that are alike for the rest of the plan are one. */
  outcomesOf({ stage, targets }: Position, attack: Attack, points: number, inFull = true): Outcome[] {
    const { graph, sequels } = inFull
      ? this.gameOf(stage, attack, targets[attack.target])
      : this.solvedFor(stage, this.tableOf(stage).attacks.indexOf(attack), targets);
    return graph.playOut(this.endWorths(sequels, attack.target, targets), points).map(({ end, ...rest }) => {
      const { stage, target, attackerWounds } = sequels[end];
      return { ...rest, stage, targets: targets.with(attack.target, target), attackerWounds };
    });
  }

  /** What each end of an attack is worth, in the form that its graph takes. */
  endWorths(sequels: Sequel[], target: number, targets: number[]): Worth {
    const levels = this.positions.points + 1;
    const [values, ties]: number[][] = [[], []];
    const after = targets.slice();
    for (const sequel of sequels) {
      after[target] = sequel.target;
      const later = this.worthAt(sequel.stage, after);
      for (let points = 0; points < levels; points++) {
        values.push(sequel.gain + later.values[points]);
        ties.push(later.ties[points] - Number(!sequel.attackerWounds));
      }
    }
    return { values, ties };
  }

  private attackWorth(stage: Stage, i: number, targets: number[]): Worth {
    const solved = this.solvedFor(stage, i, targets);
    if (solved.worth) return solved.worth;
    const { graph, sequels, isLast } = solved;
    const ends = this.endWorths(sequels, this.tableOf(stage).attacks[i].target, targets);
    const hash = hashOf(ends);
    const known = this.solutions.get(graph, hash);
    if (known && isSame(known.ends, ends)) return known.worth;
    this.spend(graph.edges * graph.levels);
    const { worth } = this.solutions.set(graph, hash, { ends, worth: graph.solve(ends) }, ends.values.length);
    if (isLast) solved.worth = worth;
    return worth;
  }

  private solvedFor(stage: Stage, i: number, targets: number[]): Solved {
    const { attacks, solved } = this.tableOf(stage);
    const state = targets[attacks[i].target];
    const known = solved[i].get(state);
    if (known) return known;
    const game = this.gameOf(stage, attacks[i], state);
    // Once an attacker is done, only whether it lives matters.
    const keys = game.sequels.map(({ stage, target, attackerWounds }) => `${stage.id} ${target} ${attackerWounds > 0}`);
    const distinct = unique(keys);
    const sequels = distinct.map((key) => game.sequels[keys.indexOf(key)]);
    const graph = this.withEndsMerged(
      game.graph,
      keys.map((key) => distinct.indexOf(key)),
    );
    const isLast = sequels.every(({ stage }) => !stage.now && !this.tableOf(stage).attacks.length);
    return solved[i].set(state, { graph, sequels, isLast }).get(state)!;
  }

  private withEndsMerged(graph: GameGraph, ends: number[]): GameGraph {
    if (ends.every((end, i) => end === i)) return graph;
    const known = this.merged.get(graph) ?? this.merged.set(graph, new Map()).get(graph)!;
    const key = String(ends);
    return known.get(key) ?? known.set(key, graph.withEndsMerged(ends)).get(key)!;
  }

  private gameOf(stage: Stage, attack: Attack, state: number): Pick<Solved, 'graph' | 'sequels'> {
    const { graph, ends } = this.positions.gameFor(stage, attack, state, (edges) => this.spend(edges * COST.edge));
    this.spend(ends.length * COST.sequel);
    return { graph, sequels: ends.map((end) => this.positions.sequelOf(stage, attack, state, end)) };
  }

  private tableOf(stage: Stage): Table {
    if (this.tables[stage.id]) return this.tables[stage.id];
    const attacks = this.positions.attacksFrom(stage);
    return (this.tables[stage.id] = { attacks, solved: attacks.map(() => new Map()), worths: new Map() });
  }

  private spend(moves: number): void {
    if ((this.moves += moves) > BUDGET.planMoves) throw planBudgetError();
  }
}
