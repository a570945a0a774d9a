import { GAMES, type AnyGame, type AnyTypes } from './any-game';
import { type Scenario, kindOf, type Kind } from './scenario';
import type { AttackKind } from '../model/game';
import type { Metric } from '../model/metrics';

/** Every game's kinds of attack, by id. */
export const ATTACK_KINDS: AnyGame['kinds'] = Object.assign({}, ...GAMES.map(({ kinds }) => kinds));

export const attackKindOf = (scenario: Scenario): AttackKind<AnyTypes> => ATTACK_KINDS[kindOf(scenario)];

export function byKind<T>(pick: (kind: AttackKind<AnyTypes>) => T): Record<Kind, T> {
  return Object.fromEntries(Object.entries(ATTACK_KINDS).map(([id, kind]) => [id, pick(kind)])) as Record<Kind, T>;
}

export const KIND_NAMES = byKind(({ name }) => name);
export const STARTERS = byKind(({ starter }) => starter);
export const METRICS = byKind(({ metrics }) => metrics);

/** A named metric, or one entry of a distribution, such as `distribution.4`. */
export function metricOf(kind: Kind, key: string): Metric | undefined {
  const { metrics, distributions } = ATTACK_KINDS[kind];
  const [, path, entry] = /^(.+)\.(\d{1,4})$/.exec(key) ?? [];
  if (!Object.hasOwn(distributions, path)) return metrics.find((metric) => metric.key === key);
  const { unit, last } = distributions[path];
  return Number(entry) <= last ? { key, label: `Chance of exactly ${entry} ${unit}`, chance: true } : undefined;
}

/** The few figures that sum a scenario up, starting with the one that its players play for. */
export const headlineMetrics = (scenario: Scenario): Metric[] => attackKindOf(scenario).headline(scenario);
