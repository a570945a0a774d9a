import { OPTION, type Comparison } from '@shared/analysis/compare/scenario-grid';
import { scenariosOf } from '@shared/analysis/sweep/cells';
import type { Scenario } from '@shared/games/scenario';
import type { Metric } from '@shared/model/metrics';
import type { Block } from '@shared/publish/block';
import type { Spot } from '@shared/tables/chart';
import type { Cube } from '@shared/tables/cube';
import { figure, tableOf, type Table } from '@shared/tables/table';

/** What each sign of B less A means. */
export const SIGN_WORDS = { above: 'B higher', below: 'A higher' };

/** A row for each metric of a cube that holds A, then B. */
export function versusTable({ metrics, values }: Cube): Table {
  const rows = metrics.map((metric, m) => {
    const [a, b] = [values[m], values[metrics.length + m]];
    return [metric.label, figure(a, metric), figure(b, metric), figure(b - a, { ...metric, signed: SIGN_WORDS })];
  });
  return tableOf('', ['Figure', 'A', 'B', 'B less A'], rows);
}

/** The columns are in the order that makes the difference B less A, as it is on screen. */
export function versusBlock(comparison: Comparison, metrics: Metric[]): Block {
  const keep = { [OPTION]: metrics[0].low ? [0, 1] : [1, 0] };
  return {
    source: { kind: 'comparison', comparison },
    look: {
      show: 'table',
      metrics: metrics.map(({ key }) => key),
      columns: OPTION,
      keep,
      difference: true,
      bold: true,
    },
  };
}

/** The first two options' scenarios at a spot on a chart of one or two axes. */
export function optionsAt({ options, axes }: Comparison, { x, y }: Spot): [a: Scenario, b: Scenario] {
  const cell = x * (axes[1]?.values.length ?? 1) + y;
  const [a, b] = options.map(({ scenario }) => scenariosOf({ base: scenario, axes })(cell));
  return [a, b];
}
