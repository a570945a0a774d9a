import { OPTION } from '@shared/analysis/compare/scenario-grid';
import type { Block } from '@shared/publish/block';
import { betterIn, comparisonOf, scenarioFor, weaponPath, type Finder } from '@shared/analysis/compare/finder';
import { getAt } from '@shared/base/paths';
import { broughtAt } from '@shared/games/brought';
import { chooserOf } from '@shared/games/fields';
import type { Scenario } from '@shared/games/scenario';

export const comparesWeapons = ({ option, base }: Finder): boolean => option.path === weaponPath(base);

/** What the form shows: of two weapons, the one being edited. */
export const formScenario = (finder: Finder, editing: 0 | 1): Scenario =>
  comparesWeapons(finder) ? scenarioFor(finder, editing) : finder.base;

/** Takes an edit from the form. Of two weapons, only the one being edited changes. */
export function withFormScenario(finder: Finder, editing: 0 | 1, base: Scenario): Finder {
  if (!comparesWeapons(finder)) return { ...finder, base };
  const path = weaponPath(base);
  const values = finder.option.values.with(editing, getAt(base, path)) as [unknown, unknown];
  // Each keeps the modifiers that came with it.
  const brought = broughtAt(base, path);
  const brings = brought && [0, 1].map((i) => (i === editing ? brought : broughtAt(scenarioFor(finder, i), path)!));
  return { ...finder, base, option: { path, values, ...(brings && { brings }) } };
}

/** Compares something else in the scenario that the form shows. Two weapons are kept for when they are compared again. */
export function comparing(finder: Finder, editing: 0 | 1, path: string, values: [unknown, unknown]): Finder {
  const base = formScenario(finder, editing);
  const weapons = comparesWeapons(finder) ? { option: finder.option, shown: editing } : finder.weapons;
  const next = { ...finder, base, player: chooserOf(path), axes: finder.axes.filter((axis) => axis.path !== path) };
  return weapons && path === weaponPath(base)
    ? withFormScenario({ ...next, option: weapons.option, weapons: undefined }, weapons.shown, base)
    : { ...next, option: { path, values }, weapons };
}

export function finderBlock(finder: Finder): Block {
  const [x, y] = finder.axes.map(({ path }) => path);
  return {
    source: { kind: 'comparison', comparison: comparisonOf(finder) },
    look: {
      show: 'table',
      columns: OPTION,
      difference: true,
      firstLessSecond: true,
      verdict: true,
      bold: true,
      better: betterIn(finder),
      x,
      y,
    },
  };
}
