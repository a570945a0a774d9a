import type { Comparison } from './scenario-grid';
import { fieldsOf, chooserOf, type TitledField } from '../../games/fields';
import { getAt, setAt } from '../../base/paths';
import { capital } from '../../base/words';
import { betterFor, playerWanting, type Better, type Metric, type Player } from '../../model/metrics';
import { kindOf, type Scenario } from '../../games/scenario';
import { showValue } from '../../model/values';
import type { Axis } from '../sweep/sweep';
import { withBrought } from '../../games/brought';
import { gameOf } from '../../games/any-game';
import { attackKindOf, metricOf } from '../../games/kinds';

/** A break-even question as its form holds it. */
export interface Finder {
  base: Scenario;
  /** One field with two values, or the attacking side twice over. */
  option: { path: string; values: [unknown, unknown]; brings?: Axis['brings'] };
  /** Two weapons, kept while something else is compared. The one that was `shown` is in `base`. */
  weapons?: { option: Finder['option']; shown: 0 | 1 };
  axes: Axis[];
  metric: string;
  /** Whose side the verdict takes. */
  player?: Player;
  /** What release 1.0 remembered instead. */
  better?: Better;
}

export const metricIn = ({ base, metric }: Finder): Metric => metricOf(kindOf(base), metric)!;

export function playerIn(finder: Finder): Player {
  const { player, better, option } = finder;
  // Release 1.0 filled `better` in whatever the metric, so only another value than its own was the user's choice.
  const filledIn = /^(defender|target)|^play\.(cover|defender)/.test(option.path) ? 'lower' : 'higher';
  return player ?? (better && better !== filledIn ? playerWanting(better, metricIn(finder)) : chooserOf(option.path));
}

export const betterIn = (finder: Finder): Better => betterFor(playerIn(finder), metricIn(finder));

/** The part of a scenario that holds what attacks. */
export const weaponPath = (scenario: Scenario): string => gameOf(scenario).paths.attacker;

export const scenarioFor = ({ base, option }: Finder, which: number): Scenario =>
  withBrought(setAt(base, option.path, option.values[which]), option.brings?.[which]);

/** "Lethal 5+", "Objective (most damage)" or, for a habit, "Never take cover". */
function nameOfOption({ title, spec }: TitledField, value: unknown): string {
  const shown = showValue(spec, value);
  if (spec.kind !== 'choice') return `${title} ${shown}`;
  const isHabit = /^(always|never)$/.test(shown) && /^(Take|Use) /.test(title);
  return isHabit ? `${capital(shown)} ${title[0].toLowerCase()}${title.slice(1)}` : `${title} (${shown})`;
}

export function comparisonOf(finder: Finder): Comparison {
  const { base, option, axes, metric } = finder;
  const field = fieldsOf(base).find(({ path }) => path === option.path);
  const names = option.values.map((value, i) => {
    if (field) return nameOfOption(field, value);
    return String(getAt(value, 'name') ?? getAt(value, '0.name') ?? `Weapon ${'AB'[i]}`).slice(0, 90);
  });
  const distinct = names[0] === names[1] ? names.map((name, i) => `${name} (${'AB'[i]})`) : names;
  return {
    title:
      field?.spec.kind === 'choice'
        ? `${field.title}: ${option.values.map((value) => showValue(field.spec, value)).join(' against ')}`
        : distinct.join(' against '),
    options: distinct.map((name, i) => ({ name, scenario: scenarioFor(finder, i) })),
    axes,
    metrics: [metric],
  };
}

export const FIRST_FINDER: Finder = {
  base: {
    game: 'kill-team',
    action: 'shoot',
    attacker: { attacks: 4, hit: 3, damage: [3, 4], rules: { lethal: 4 } },
    defender: { save: 3, wounds: 12, rules: { cover: 1 } },
  },
  option: { path: 'play.cover', values: ['always', 'never'] },
  axes: [
    { path: 'defender.save', values: [2, 3, 4, 5, 6] },
    { path: 'defender.rules.normsToCrits', title: 'Promotions', values: [0, 1, 2, 3] },
  ],
  metric: 'expectedDamage',
  player: 'defender',
};

export function twoWeaponsIn(base: Scenario): Finder {
  const path = weaponPath(base);
  const weapon = getAt(base, path);
  return {
    base,
    option: { path, values: [weapon, weapon] },
    axes: [],
    metric: attackKindOf(base).keys.main,
    player: 'attacker',
  };
}
