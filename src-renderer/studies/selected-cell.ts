import type { Study } from '@shared/analysis/studies/study';
import { cellAt } from '@shared/model/dimension';
import { type Axis } from '@shared/analysis/sweep/sweep';
import { setAt } from '@shared/base/paths';
import type { Scenario } from '@shared/games/scenario';
import { betterFor } from '@shared/model/metrics';
import { sizesOf, type Cube } from '@shared/tables/cube';
import { NOISE, showNumber } from '@shared/tables/numbers';

/** How one way to play does in a cell. */
export interface OptionFigures {
  label: string;
  text: string;
  /** Its figure on another metric. */
  note: string;
  /** For the player whom the study advises. Options that tie are all best. */
  best: boolean;
}

/** The inputs, moved to a position on each axis. */
export function movedTo(inputs: Scenario, axes: Axis[], position: number[]): Scenario {
  return axes.reduce(
    (next, { path, values, labels }, i) =>
      setAt(next, path, labels?.[position[i]] === 'off' ? undefined : values[position[i]]),
    inputs,
  );
}

/** Each of a study's options at one position of its grid. `column` is the metric's place in the cube. */
export function optionFigures(study: Study, cube: Cube, position: number[], column: number): OptionFigures[] {
  const { values, metrics } = cube;
  const at = (option: number, m: number): number =>
    values[cellAt(sizesOf(cube), [...position, option]) * metrics.length + m];
  const figures = study.options.labels.map((_, option) => at(option, column));
  const best = betterFor(study.player, metrics[column]) === 'higher' ? Math.max(...figures) : Math.min(...figures);
  const other = column === 0 ? 1 : 0;
  return study.options.labels.map((label, option) => ({
    label,
    text: showNumber(figures[option], metrics[column]),
    note: `${metrics[other].label} ${showNumber(at(option, other), metrics[other])}`,
    best: Math.abs(figures[option] - best) < NOISE,
  }));
}
