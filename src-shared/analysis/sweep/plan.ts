import { within } from '../../base/errors';
import type { Plan } from '../../model/plan';
import { unique } from '../../base/lists';
import { solve } from '../../games';
import { metricOf } from '../../games/kinds';
import { getAt } from '../../base/paths';
import { checkTogether, kindOf, type Scenario, notesOf } from '../../games/scenario';
import { scenariosOf } from './cells';
import { dimensionsOf } from './dimensions';
import { nameCell, positionOf } from '../../model/dimension';
import { withinBudget } from '../../model/over-budget';
import { cellCount, type Axis, type Sweep } from './sweep';

/** The rules that are not modelled, in the base or on any axis. */
export function sweepNotes({ base, axes }: Sweep): string[] {
  const onAxes = axes.flatMap((axis) => {
    const scenarioAt = scenariosOf({ base, axes: [axis] });
    return axis.values.flatMap((value, i) => (typeof value === 'number' ? [] : notesOf(scenarioAt(i))));
  });
  return unique([...notesOf(base), ...onAxes]);
}

/** Refuses at once a sweep whose axes clash. Limits only ever bind at a number's extremes, so those are enough. */
export function checkCorners(sweep: Sweep): void {
  const corners = sweep.axes.map((axis): Axis => {
    const numbers = axis.values.filter((value) => typeof value === 'number');
    const extremes =
      numbers.length === axis.values.length ? unique([Math.min(...numbers), Math.max(...numbers)]) : axis.values;
    return { ...axis, labels: undefined, values: extremes };
  });
  const reduced = { base: sweep.base, axes: corners };
  const scenarioAt = scenariosOf(reduced);
  // Past this many, the run itself finds and names any clash.
  for (let cell = 0; cell < Math.min(cellCount(corners), 4096); cell++) {
    within(
      () => placeOf(reduced, cell),
      () => checkTogether(scenarioAt(cell)),
    );
  }
}

function placeOf(sweep: Pick<Sweep, 'base' | 'axes'>, cell: number): string {
  const position = positionOf(
    sweep.axes.map(({ values }) => values.length),
    cell,
  );
  return sweep.axes.length ? `The cell at ${nameCell(dimensionsOf(sweep), position)}` : 'The scenario';
}

export function sweepPlan(sweep: Sweep): Plan<Scenario> {
  const scenarioAt = scenariosOf(sweep);
  const paths = sweep.metrics.map((key) => key.split('.'));
  return {
    cells: cellCount(sweep.axes),
    dimensions: dimensionsOf(sweep),
    metrics: sweep.metrics.map((key) => metricOf(kindOf(sweep.base), key)!),
    scenarioAt,
    compute(start, count, overBudget = 'refuse') {
      const figures = new Float64Array(count * paths.length);
      let cell = start;
      within(
        () => placeOf(sweep, cell),
        () => {
          for (let at = 0; cell < start + count; cell++) {
            const odds = withinBudget(overBudget, () => solve(scenarioAt(cell)));
            // A distribution ends at its last possible value.
            for (const path of paths) figures[at++] = odds ? ((getAt(odds, path) as number | undefined) ?? 0) : NaN;
          }
        },
      );
      return figures;
    },
  };
}
