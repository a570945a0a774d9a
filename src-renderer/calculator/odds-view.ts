import { getAt } from '@shared/base/paths';
import type { Result } from '@shared/games';
import { attackKindOf } from '@shared/games/kinds';
import type { Scenario } from '@shared/games/scenario';
import type { Block } from '@shared/publish/block';
import { showNumber } from '@shared/tables/numbers';

/** The figures shown large. Damage to self is left out where there is none. */
export function oddsTiles(scenario: Scenario, result: Result): { label: string; text: string }[] {
  const { metrics, shown } = attackKindOf(scenario);
  return metrics
    .filter(({ key }) => (shown?.tiles.includes(key) ?? true) && (key !== 'selfDamage' || getAt(result, key)))
    .map((metric) => ({
      label: metric.label,
      text: showNumber(getAt(result, metric.key) as number, metric, { decimals: metric.chance ? 2 : 3 }),
    }));
}

/** A sweep of no axes that holds every metric, and starts by showing the main ones. */
export function oddsBlock(scenario: Scenario): Block {
  const { name, metrics, shown } = attackKindOf(scenario);
  const sweep = { name, base: scenario, axes: [], metrics: metrics.map(({ key }) => key) };
  return { source: { kind: 'sweep', sweep }, look: { show: 'table', metrics: shown?.exported ?? sweep.metrics } };
}
