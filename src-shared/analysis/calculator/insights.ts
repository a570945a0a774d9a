import { InputError } from '../../base/errors';
import type { Variant } from '../../model/game';
import { gameOf } from '../../games/any-game';
import { solve } from '../../games';
import { headlineMetrics } from '../../games/kinds';
import { NOISE } from '../../tables/numbers';
import { choicesOf, isSet, toggled, type Field, type Section } from '../../model/field';
import { sectionsOf, chooserOf } from '../../games/fields';
import { type Metric, type Player, KILL_CHANCE, worthTo } from '../../model/metrics';
import { getAt, setAt } from '../../base/paths';
import { printRule } from '../../model/registry';
import { checkTogether, type Scenario } from '../../games/scenario';
import { showValue, type Value } from '../../model/values';

export interface Insight extends Variant<Scenario> {
  /** The variant's figures, and how far each is from the scenario's. */
  figures: number[];
  gaps: number[];
  /** What the rule, change or habit gains its own side in each figure. Above zero always helps. */
  worths: number[];
}

export interface Insights {
  /** The first is the one that the players are playing for. */
  metrics: Metric[];
  rules: Insight[];
  changes: Insight[];
  habits: Insight[];
}

const MOST_CHANGES = 5;

function withoutEach(scenario: Scenario, { title, holder, fields }: Section): Variant<Scenario>[] {
  const rules = fields.flatMap(({ path, rule }) => {
    const value = getAt(scenario, path) as Value | undefined;
    return rule && value && !rule.inert
      ? { owner: title, label: printRule(rule, value), scenario: setAt(scenario, path, undefined) }
      : [];
  });
  const picks = fields
    .filter((field) => field.pick && !field.pick.unmodelled && isSet(scenario, field))
    .map((field) => ({ owner: title, label: field.label, scenario: toggled(scenario, field) }));
  const path = `${holder?.path}.effects`;
  const effects = (getAt(scenario, path) ?? []) as { name: string }[];
  return [
    ...rules,
    ...picks,
    ...effects.map(({ name }, i) => ({
      owner: title,
      label: name,
      scenario: setAt(scenario, path, effects.toSpliced(i, 1)),
    })),
  ];
}

/** One step either way on a stat, or one step more of a rule. */
function stepsOf(scenario: Scenario, owner: string, field: Field): Variant<Scenario>[] {
  const { path, rule, spec, label } = field;
  const own = (getAt(scenario, path) || field.fallback) ?? 0;
  const choices = choicesOf(field).filter((value) => value !== field.idle || own === field.idle);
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

const playerOf = ({ holder, fields }: Section): Player => chooserOf((holder ?? fields[0]).path);

export function insights(scenario: Scenario): Insights {
  const metrics = headlineMetrics(scenario);
  const figuresOf = (variant: Scenario): number[] => {
    checkTogether(variant);
    const odds = solve(variant);
    return metrics.map(({ key }) => getAt(odds, key) as number);
  };
  const bases = new Map<Scenario, number[]>();
  const measure = (base: Scenario, variants: Variant<Scenario>[], player: Player, isRemoval = false): Insight[] => {
    if (!bases.has(base)) bases.set(base, figuresOf(base));
    const before = bases.get(base)!;
    return variants.flatMap((variant) => {
      try {
        const figures = figuresOf(variant.scenario);
        const gaps = figures.map((figure, i) => figure - before[i]);
        const worths = gaps.map((gap, i) => worthTo(player, metrics[i], isRemoval ? -gap : gap));
        return { ...variant, figures, gaps, worths };
      } catch (error) {
        // A step past a limit is no change that a player could make.
        if (error instanceof InputError) return [];
        throw error;
      }
    });
  };

  const kill = metrics.findIndex(({ key }) => key === KILL_CHANCE.key);
  const sections = sectionsOf(scenario).filter(
    ({ holder, modifiers, fields }) => holder || (modifiers && fields.length),
  );
  const changes = sections.flatMap((section) => {
    const { title, modifiers, fields } = section;
    const defends = playerOf(section) === 'defender';
    const gain = ({ worths }: Insight): number => worths[0];
    // A smaller target loses fewer wounds, but only by dying sooner.
    const backfires = ({ gaps }: Insight): boolean => defends && gaps[kill] > NOISE;
    const steps = fields
      .filter(
        ({ common, rule, spec }) =>
          common && !rule?.inert && (rule || (spec.kind !== 'choice' && spec.kind !== 'flag')),
      )
      .flatMap((field) => stepsOf(scenario, title, field));
    const switchedOn = fields
      .filter((field) => modifiers && !isSet(scenario, field))
      .map((field) => ({ owner: title, label: field.label, scenario: toggled(scenario, field) }));
    return measure(scenario, [...steps, ...switchedOn], playerOf(section))
      .filter((change) => gain(change) > NOISE && !backfires(change))
      .sort((a, b) => gain(b) - gain(a))
      .slice(0, MOST_CHANGES);
  });

  const { best, habits } = gameOf(scenario).habitsIn?.(scenario) ?? { best: scenario, habits: [] };
  return {
    metrics,
    rules: sections.flatMap((section) => measure(scenario, withoutEach(scenario, section), playerOf(section), true)),
    changes,
    habits: habits
      .flatMap((habit) => measure(best, [habit], habit.owner === 'Defender' ? 'defender' : 'attacker'))
      .filter(({ gaps }) => gaps.some((gap) => Math.abs(gap) > NOISE)),
  };
}
