export interface Metric {
  /** A path into a result. */
  key: string;
  label: string;
  /** From 0 to 1, and shown as a percentage. */
  chance?: boolean;
  /** The attacker wants it low. */
  low?: boolean;
  /** Neither more nor less is better, as with an injury chance that falls because the target dies. */
  neutral?: boolean;
  /** One figure less another. */
  difference?: boolean;
  /** A difference, drawn on a scale centred on zero. These say what each sign means. */
  signed?: { above: string; below: string };
}

export const EXPECTED_DAMAGE: Metric = { key: 'expectedDamage', label: 'Expected damage' };
export const KILL_CHANCE: Metric = { key: 'killChance', label: 'Kill chance', chance: true };
export const SELF_DAMAGE: Metric = { key: 'selfDamage', label: 'Damage to self', low: true };

/** The metrics that have these keys, in the keys' order. */
export function metricsByKey<M extends Metric>(metrics: M[], keys: string[]): M[] {
  return keys.map((key) => {
    const metric = metrics.find((each) => each.key === key);
    if (!metric) throw new Error(`There is no metric "${key}".`);
    return metric;
  });
}

export type Player = 'attacker' | 'defender';
export type Better = 'higher' | 'lower';

/** Which way a player wants a metric to go. Every verdict takes its direction from here. */
export const betterFor = (player: Player, { low }: Metric): Better =>
  Boolean(low) === (player === 'attacker') ? 'lower' : 'higher';

/** A change in a metric as a player sees it: above zero if it helps them. */
export const worthTo = (player: Player, metric: Metric, change: number): number =>
  betterFor(player, metric) === 'higher' ? change : 0 - change;

export const playerWanting = (better: Better, metric: Metric): Player =>
  betterFor('attacker', metric) === better ? 'attacker' : 'defender';

/** Says whose side a verdict takes, and on one metric, which way that is. */
export function sideLine(player: Player, metrics: Metric[]): string {
  if (metrics.length > 1) return `Better means better for the ${player}.`;
  const [metric] = metrics;
  const way = `${betterFor(player, metric)} ${metric.label.toLowerCase()}`;
  return metric.neutral ? `Better means ${way}.` : `Better means better for the ${player}: ${way}.`;
}
