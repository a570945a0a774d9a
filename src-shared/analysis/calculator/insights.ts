import { InputError } from '../../base/errors';
import type { Effect } from '../../games/kill-team/effects/edits';
import { NOISE } from '../../tables/numbers';
import { solve } from '../../games/evaluate';
import { choicesOf, type Field, type Section } from '../../model/field';
import { sectionsOf } from '../../games/fields';
import { headlineMetrics, type Metric } from '../../model/metrics';
import { getAt, setAt } from '../../base/paths';
import { printRule } from '../../model/registry';
import { checkTogether, kindOf, type Scenario } from '../../games/scenario';
import { showValue, type Value } from '../../model/values';

interface Variant {
  /** Whose rule, change or habit it is. */
  owner: string;
  label: string;
  scenario: Scenario;
}

export interface Insight extends Variant {
  /** The variant's figures, and how far each is from the scenario's. */
  figures: number[];
  gaps: number[];
}

export interface Insights {
  /** The first is the one that the players are playing for. */
  metrics: Metric[];
  rules: Insight[];
  changes: Insight[];
  habits: Insight[];
}

const MOST_CHANGES = 5;
const defends = (owner: string): boolean => /^(Defender|Target|Group)/.test(owner);

function withoutEach(scenario: Scenario, { title, holder, fields }: Section): Variant[] {
  const rules = fields.flatMap(({ path, rule }) => {
    const value = getAt(scenario, path) as Value | undefined;
    return rule && value && !rule.inert
      ? { owner: title, label: printRule(rule, value), scenario: setAt(scenario, path, undefined) }
      : [];
  });
  const path = `${holder?.path}.effects`;
  const effects = (getAt(scenario, path) ?? []) as Effect[];
  return [
    ...rules,
    ...effects.map(({ name }, i) => ({
      owner: title,
      label: name,
      scenario: setAt(scenario, path, effects.toSpliced(i, 1)),
    })),
  ];
}

/** One step either way on a stat, or one step more of a rule. */
function stepsOf(scenario: Scenario, owner: string, field: Field): Variant[] {
  const { path, rule, spec, label } = field;
  const own = (getAt(scenario, path) || field.fallback) ?? 0;
  // Lethal 6+ is no step up from none.
  const choices = choicesOf(field).filter((value) => value !== 6 || rule?.key !== 'lethal' || own === 6);
  const at = choices.indexOf(own === true && spec.kind === 'count' ? 1 : (own as Value));
  const steps =
    at < 0
      ? []
      : (rule ? [choices[at + 1]] : [choices[at - 1], choices[at + 1]]).filter((value) => value !== undefined);
  return steps.map((value) => ({
    owner,
    label: rule ? printRule(rule, value) : `${label} ${showValue(spec, value)}`,
    scenario: setAt(scenario, path, value),
  }));
}

/** Owner, label, policy and value. */
const HABITS: Record<string, [string, string, string, string][]> = {
  shoot: [
    ['Defender', 'Always take cover', 'cover', 'always'],
    ['Defender', 'Never take cover', 'cover', 'never'],
  ],
  fight: [
    ['Attacker', 'Always strike', 'attackerStance', 'strike'],
    ['Defender', 'Always strike', 'defenderStance', 'strike'],
    ['Attacker', 'Fight defensively', 'attackerStance', 'defensive'],
    ['Defender', 'Fight defensively', 'defenderStance', 'defensive'],
  ],
  both: [
    ['Attacker', 'Re-roll only fails', 'attackerRerolls', 'fails'],
    ['Defender', 'Re-roll only fails', 'defenderRerolls', 'fails'],
    ['Attacker', 'Always fish for crits', 'attackerRerolls', 'crit-fish'],
    ...['Accurate', 'Rending', 'Punishing', 'Severe'].map((name): [string, string, string, string] => [
      'Attacker',
      `Always use ${name}`,
      name.toLowerCase(),
      'always',
    ]),
  ],
};

export function insights(scenario: Scenario): Insights {
  const metrics = headlineMetrics(scenario);
  const figuresOf = (variant: Scenario): number[] => {
    checkTogether(variant);
    const odds = solve(variant);
    return metrics.map(({ key }) => getAt(odds, key) as number);
  };
  const measure = (base: Scenario, variants: Variant[]): Insight[] => {
    const before = figuresOf(base);
    return variants.flatMap((variant) => {
      try {
        const figures = figuresOf(variant.scenario);
        return { ...variant, figures, gaps: figures.map((figure, i) => figure - before[i]) };
      } catch (error) {
        // A step past a limit is no change that a player could make.
        if (error instanceof InputError) return [];
        throw error;
      }
    });
  };

  const kill = metrics.findIndex(({ key }) => key === 'killChance');
  const sections = sectionsOf(scenario).filter(({ holder }) => holder);
  const changes = sections.flatMap(({ title, fields }) => {
    const gain = ({ gaps }: Insight): number => (defends(title) ? -gaps[0] : gaps[0]);
    // A smaller target loses fewer wounds, but only by dying sooner.
    const backfires = ({ gaps }: Insight): boolean => defends(title) && gaps[kill] > NOISE;
    const steps = fields
      .filter(
        ({ common, rule, spec }) =>
          common && !rule?.inert && (rule || (spec.kind !== 'choice' && spec.kind !== 'flag')),
      )
      .flatMap((field) => stepsOf(scenario, title, field));
    return measure(scenario, steps)
      .filter((change) => gain(change) > NOISE && !backfires(change))
      .sort((a, b) => gain(b) - gain(a))
      .slice(0, MOST_CHANGES);
  });

  const kind = kindOf(scenario);
  const best = setAt(
    scenario,
    'play',
    Object.fromEntries(
      Object.entries(scenario.play ?? {}).filter(([key]) => ['objective', 'alternate', 'reading'].includes(key)),
    ),
  );
  const habits = (HABITS[kind] ? [...HABITS[kind], ...HABITS.both] : []).map(([owner, label, key, value]) => ({
    owner,
    label,
    scenario: setAt(best, ['play', key], value),
  }));
  return {
    metrics,
    rules: measure(
      scenario,
      sections.flatMap((section) => withoutEach(scenario, section)),
    ),
    changes,
    habits: measure(best, habits).filter(({ gaps }) => gaps.some((gap) => Math.abs(gap) > NOISE)),
  };
}
