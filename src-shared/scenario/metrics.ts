import type { Kind } from './scenario';

export interface Metric {
  /** A path into a result. */
  key: string;
  label: string;
  /** From 0 to 1, and shown as a percentage. */
  chance?: boolean;
  /** A difference, drawn on a scale centred on zero. These say what each sign means. */
  signed?: { above: string; below: string };
}

const damage: Metric = { key: 'expectedDamage', label: 'Expected damage' };
const kill: Metric = { key: 'killChance', label: 'Kill chance', chance: true };
const own: Metric = { key: 'selfDamage', label: 'Damage to self' };

export const METRICS: Record<Kind, Metric[]> = {
  shoot: [damage, kill, { key: 'injuryChance', label: 'Injury chance', chance: true }, own],
};

/** A named metric, or one entry of a distribution, such as `distribution.4`. */
export function metricOf(kind: Kind, key: string): Metric | undefined {
  const entry = { shoot: /^distribution\.(\d{1,4})$/ }[kind].exec(key);
  return entry
    ? { key, label: `Chance of exactly ${entry[1]} damage`, chance: true }
    : METRICS[kind].find((metric) => metric.key === key);
}
