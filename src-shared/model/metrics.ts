import { getAt } from '../base/paths';
import { kindOf, type Kind, type Scenario } from '../games/scenario';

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

const damage: Metric = { key: 'expectedDamage', label: 'Expected damage' };
const kill: Metric = { key: 'killChance', label: 'Kill chance', chance: true };
const own: Metric = { key: 'selfDamage', label: 'Damage to self', low: true };

export const METRICS: Record<Kind, Metric[]> = {
  shoot: [damage, kill, { key: 'injuryChance', label: 'Injury chance', chance: true, neutral: true }, own],
  '40k': [
    damage,
    { key: 'expectedModelsSlain', label: 'Models slain' },
    { ...kill, label: 'Chance to wipe' },
    own,
    { key: 'stages.attacks', label: 'Attacks made' },
    { key: 'stages.hits', label: 'Hits' },
    { key: 'stages.wounds', label: 'Wounds caused' },
    { key: 'stages.unsaved', label: 'Unsaved wounds' },
    { key: 'stages.rawDamage', label: 'Raw damage' },
    { key: 'stages.overkill', label: 'Overkill', low: true },
  ],
  fight: [
    { key: 'attacker.killChance', label: 'Kill chance', chance: true },
    { key: 'defender.killChance', label: 'Death chance', chance: true, low: true },
    { key: 'attacker.expectedDamage', label: 'Damage dealt' },
    { key: 'defender.expectedDamage', label: 'Damage taken', low: true },
    {
      key: 'edge',
      label: 'Kill less death chance',
      chance: true,
      signed: { above: 'attacker ahead', below: 'defender ahead' },
    },
    { key: 'attacker.injuryChance', label: 'Chance to injure', chance: true, neutral: true },
    { key: 'defender.injuryChance', label: 'Chance to end injured', chance: true, low: true, neutral: true },
    { key: 'endings.attackerWins', label: 'Only the attacker lives', chance: true },
    { key: 'endings.defenderWins', label: 'Only the defender lives', chance: true, low: true },
    { key: 'endings.bothLive', label: 'Both live', chance: true, neutral: true },
    { key: 'endings.bothDie', label: 'Both die', chance: true, neutral: true },
  ],
};

/** A named metric, or one entry of a distribution, such as `distribution.4`. */
export function metricOf(kind: Kind, key: string): Metric | undefined {
  const slain = kind === '40k' && /^modelsSlain\.(\d{1,3})$/.exec(key);
  if (slain) return { key, label: `Chance of exactly ${slain[1]} slain`, chance: true };
  const entry = (
    kind === 'fight' ? /^(attacker|defender)\.distribution\.(\d{1,4})$/ : /^()distribution\.(\d{1,4})$/
  ).exec(key);
  return entry
    ? { key, label: `Chance of exactly ${entry[2]} damage${entry[1] === 'defender' ? ' taken' : ''}`, chance: true }
    : METRICS[kind].find((metric) => metric.key === key);
}

/** The few figures that sum a scenario up, starting with the one that its players play for. */
export function headlineMetrics(scenario: Scenario): Metric[] {
  const kind = kindOf(scenario);
  if (kind === '40k') return METRICS[kind].slice(0, 3);
  if (kind === 'fight') return [METRICS.fight[4], METRICS.fight[2], METRICS.fight[3]];
  return getAt(scenario, 'play.objective') === 'kill' ? [kill, damage] : [damage, kill];
}

export type Player = 'attacker' | 'defender';
export type Better = 'higher' | 'lower';

/** Whose choice a scenario's field is. What belongs to neither player is seen as the attacker sees it. */
export const chooserOf = (path: string): Player =>
  /^(defender|target)\b|^play\.(cover|defender)|^situation\.(cover|saveModifier)$/.test(path) ? 'defender' : 'attacker';

/** Which way a player wants a metric to go. Every verdict takes its direction from here. */
export const betterFor = (player: Player, { low }: Metric): Better =>
  Boolean(low) === (player === 'attacker') ? 'lower' : 'higher';

export const playerWanting = (better: Better, metric: Metric): Player =>
  betterFor('attacker', metric) === better ? 'attacker' : 'defender';

/** Says whose side a verdict takes, and on one metric, which way that is. */
export function sideLine(player: Player, metrics: Metric[]): string {
  if (metrics.length > 1) return `Better means better for the ${player}.`;
  const [metric] = metrics;
  const way = `${betterFor(player, metric)} ${metric.label.toLowerCase()}`;
  return metric.neutral ? `Better means ${way}.` : `Better means better for the ${player}: ${way}.`;
}
