import { z } from 'zod';
import { attackKindOf } from '../../games/kinds';
import type { CombinedOdds } from '../../model/game';
import { gameOf } from '../../games/any-game';
import type { Cube } from '../../tables/cube';
import { setAt } from '../../base/paths';
import { scenarioSchema, type Scenario } from '../../games/scenario';
import { comparisonCube, type Comparison } from './scenario-grid';

export const compareSchema = z.strictObject({ a: scenarioSchema, b: scenarioSchema });

export function versus(a: Scenario, b: Scenario): Comparison {
  return {
    title: 'A against B',
    options: [
      { name: 'A', scenario: a },
      { name: 'B', scenario: b },
    ],
    axes: [],
  };
}

/** Both scenarios against a spread of unhurt targets. */
export function acrossTargets(a: Scenario, b: Scenario): Comparison {
  const { targets, keys } = attackKindOf(a);
  const unhurt = (scenario: Scenario): Scenario =>
    targets.reduce((next, { clears }) => (clears ? setAt(next, clears, undefined) : next), scenario);
  return { ...versus(unhurt(a), unhurt(b)), axes: targets.map(({ clears, ...axis }) => axis), metrics: keys.compared };
}

export interface Compared {
  figures: Cube;
  across: Cube;
  /** A's attack and then B's, at A's target. Only where their game can combine them. */
  combined?: CombinedOdds;
}

export function combine(a: Scenario, b: Scenario): Compared['combined'] {
  return a.game === b.game ? gameOf(a).combine?.(a, b) : undefined;
}

export function compare({ a, b }: { a: Scenario; b: Scenario }): Compared {
  return {
    figures: comparisonCube(versus(a, b)),
    across: comparisonCube(acrossTargets(a, b)),
    combined: combine(a, b),
  };
}
