// Command points are single re-rolls with a price. They are counted in the bits of a result above its limited rules.
import { idOf } from '../../../../base/cache';
import { range } from '../../../../base/lists';
import type { GameGraph } from '../../../../dice/game-graph';
import { graphOf } from '../dice-step/dice-step';
import { spentOf, withSpent } from '../dice-step/result';
import type { ResolvedOperative } from '../resolved-operative';
import { spentBy } from '../spent';

const ONE_POINT = spentBy(1, 1);

/** An attacker with command points. They come after its other re-rolls, since a point can go on any later roll. */
export function withPoints(side: ResolvedOperative, points: number): ResolvedOperative {
  if (!points) return side;
  const { priced } = side.pool;
  const more = range(1, points).map((paid) => (priced.at(-1) ?? 0) + paid * ONE_POINT);
  return {
    ...side,
    pool: { ...side.pool, priced: [...priced, ...more] },
    poolKey: idOf(`${side.poolKey} ${points} points`),
  };
}

/** The points that a result took, and the result without them. */
export function lessPoints(end: number): { points: number; result: number } {
  const points = Math.floor(spentOf(end) / ONE_POINT);
  return { points, result: end - withSpent(0, points * ONE_POINT) };
}

/** The attacker's dice step, going on from each result, less its points, to the node that `then` gives. */
export function attackRoll(graph: GameGraph, side: ResolvedOperative, then: (result: number) => number): number {
  const nodes = new Map<number, number>();
  return graph.played(0, graphOf(withPoints(side, graph.levels - 1)), (end) => {
    const { points, result } = lessPoints(end);
    if (!nodes.has(result)) nodes.set(result, then(result));
    return graph.paying(points, nodes.get(result)!);
  });
}
