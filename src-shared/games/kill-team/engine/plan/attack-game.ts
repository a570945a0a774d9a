// One attack as a game whose ends have no values yet. A plan gives each end the worth of all that can follow it.
import { BudgetError } from '../../../../base/errors';
import { BUDGET } from '../../../../base/limits';
import { range, unique } from '../../../../base/lists';
import { GameGraph } from '../../../../dice/game-graph';
import type { KillTeamScenario } from '../../schema';
import type { AttackState } from '../../state';
import type { Pair } from '../resolve-effects';
import { afterSpending } from '../spent';
import { fightGame } from './fight-game';
import { shootGame } from './shoot-game';
import { isAlwaysSpent, sidesIn } from './up-front';
import type { Ending } from './ending';

/** What an attack leaves. Nobody has fewer than no wounds. */
export interface AttackEnd {
  state: AttackState;
  /** A Hot weapon has yet to be rolled for, and hurts on a result below this. Otherwise 0. */
  hotBelow: number;
}

export interface AttackGame {
  graph: GameGraph;
  /** In the order of the graph's ends. */
  ends: AttackEnd[];
}

/** The state after an attack. `hurt` has a bit for each operative that a success of the other's damaged. */
function stateAfter(state: AttackState, sides: Pair, wounds: number[], spent: number, hurt: number): AttackState {
  const [attacker, defender] = state.map((own, who) => {
    const { used, tokens } = afterSpending(own, sides[who], spent, who);
    const poisoned = hurt & (1 << who) && sides[1 - who].poisons;
    return { wounds: wounds[who], used, tokens: poisoned ? { ...tokens, poison: tokens.poison || 1 } : tokens };
  });
  return [attacker, defender];
}

/** Makes each end of an attack between two sides when it is first reached, and adds it to `ends`. */
export function endingOf(
  { graph, ends }: AttackGame,
  scenario: KillTeamScenario,
  state: AttackState,
  sides: Pair,
): Ending {
  const nodes = new Map<number, number>();
  const poisons = Number(sides[1].poisons) + 2 * Number(sides[0].poisons);
  return (woundsA, woundsB, spent, hurt) => {
    const key = (spent * 4 + (hurt & poisons)) * 4096 + Math.max(0, woundsA) * 64 + Math.max(0, woundsB);
    if (!nodes.has(key)) {
      const wounds = [Math.max(0, woundsA), Math.max(0, woundsB)];
      const hotBelow = scenario.action === 'shoot' ? sides[0].hotBelow : 0;
      ends.push({ state: stateAfter(state, sides, wounds, spent, hurt), hotBelow });
      nodes.set(key, graph.end());
    }
    if (graph.edges > BUDGET.fightStates)
      throw new BudgetError('One attack of the plan', 'Use fewer dice, rules or points.');
    return nodes.get(key)!;
  };
}

/** The attacker may have up to `points` command points. */
export function attackGame(scenario: KillTeamScenario, state: AttackState, points: number): AttackGame {
  const graph = new GameGraph(points + 1);
  const ends: AttackEnd[] = [];
  const rootOf = (sides: Pair): number =>
    (scenario.action === 'fight' ? fightGame : shootGame)(
      graph,
      sides,
      state,
      endingOf({ graph, ends }, scenario, state, sides),
    );
  const answered = sidesIn(scenario, state).map((answers) => graph.choice(1, answers.map(rootOf)));
  graph.root = graph.choice(0, answered);
  return { graph, ends };
}

/** The end that a real attack came to: these wounds left, with Hot already rolled, and these limited rules used. */
export function endEntered(
  scenario: KillTeamScenario,
  state: AttackState,
  wounds: number[],
  used: string[],
): AttackEnd {
  const pairings = sidesIn(scenario, state);
  const pairs = pairings.flat();
  // A rule is spent if it is said to be, or if no up-front option could have kept it.
  const isSpent = (who: number, id: string): boolean => used.includes(id) || isAlwaysSpent(pairings, who, id);
  const [attacker, defender] = pairs.at(-1)!.map((side, who) => {
    const limits = unique(pairs.flatMap((pair) => pair[who].limits)).filter((id) => isSpent(who, id));
    return { ...side, limits, spendsAtOnce: 2 ** limits.length - 1 };
  });
  const hurt =
    Number(scenario.action === 'fight' && wounds[0] < state[0].wounds) + 2 * Number(wounds[1] < state[1].wounds);
  return { state: stateAfter(state, [attacker, defender], wounds, 0, hurt), hotBelow: 0 };
}

/** The roll for Hot, which comes after all of a Shoot's targets: a result below the Hit stat deals twice itself. */
export function hotGame([shooter, target]: AttackState, hotBelow: number, points: number): AttackGame {
  const graph = new GameGraph(points + 1);
  const ends = range(1, 6).map((face): AttackEnd => {
    const wounds = Math.max(0, shooter.wounds - (face < hotBelow ? 2 * face : 0));
    return { state: [{ ...shooter, wounds }, target], hotBelow: 0 };
  });
  graph.root = graph.chance(ends.map(() => [1 / 6, graph.end()]));
  return { graph, ends };
}
