import { z } from 'zod';
import { shootInTurn, type ShootOdds } from '../../games/kill-team/engine/shoot/shoot';
import type { Cube } from '../../tables/cube';
import { METRICS } from '../../model/metrics';
import { setAt } from '../../base/paths';
import { kindOf, scenarioSchema, type Kind, type Scenario } from '../../games/scenario';
import type { Axis } from '../sweep/sweep';
import { comparisonCube, type Comparison } from './scenario-grid';
import { InputError } from '../../base/errors';
import { attack } from '../../games/warhammer-40k/engine/sequence';

export const compareSchema = z.strictObject({ a: scenarioSchema, b: scenarioSchema });

const WOUNDS = [7, 8, 9, 10, 12, 14, 18];
const ACROSS: Record<Kind, Axis[]> = {
  shoot: [
    { path: 'defender.wounds', title: 'Wounds', values: WOUNDS },
    { path: 'defender.save', values: [2, 3, 4, 5, 6] },
  ],
  '40k': [
    { path: 'target.toughness', values: [3, 4, 5, 6, 8, 10, 12] },
    { path: 'target.save', values: [2, 3, 4, 5, 6] },
  ],
  fight: [
    { path: 'defender.wounds', values: WOUNDS },
    { path: 'attacker.wounds', values: WOUNDS },
  ],
};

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
  const axes = ACROSS[kindOf(a)];
  const unhurt = (scenario: Scenario): Scenario =>
    axes.reduce(
      (next, { path }) => (path.endsWith('.wounds') ? setAt(next, `${path}Left`, undefined) : next),
      scenario,
    );
  return { ...versus(unhurt(a), unhurt(b)), axes, metrics: METRICS[kindOf(a)].slice(0, 5).map(({ key }) => key) };
}

export interface Compared {
  figures: Cube;
  across: Cube;
  /** A's attack and then B's, at A's target. In 40k, only when they share a situation. */
  combined?: Pick<ShootOdds, 'expectedDamage' | 'killChance' | 'distribution'>;
}

export function combine(a: Scenario, b: Scenario): Compared['combined'] {
  if (a.game === 'kill-team' && b.game === 'kill-team')
    return a.action === 'shoot' && b.action === 'shoot' ? shootInTurn([a, b]) : undefined;
  if (
    a.game === 'kill-team' ||
    b.game === 'kill-team' ||
    JSON.stringify([a.situation, a.play]) !== JSON.stringify([b.situation, b.play])
  )
    return undefined;
  try {
    return attack({ ...a, weapons: [...a.weapons, ...b.weapons] });
  } catch (error) {
    // Together they may pass a limit that neither does alone, which is no reason to hide the rest.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function compare({ a, b }: { a: Scenario; b: Scenario }): Compared {
  return {
    figures: comparisonCube(versus(a, b)),
    across: comparisonCube(acrossTargets(a, b)),
    combined: combine(a, b),
  };
}
