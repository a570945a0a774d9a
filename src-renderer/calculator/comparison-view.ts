import { OPTION, type Comparison } from '@shared/analysis/compare/scenario-grid';
import { scenariosOf } from '@shared/analysis/sweep/cells';
import type { Scenario } from '@shared/games/scenario';
import type { Metric } from '@shared/model/metrics';
import type { Block } from '@shared/publish/block';
import type { Spot } from '@shared/tables/chart';
import type { Cube } from '@shared/tables/cube';
import { figure, tableOf, type Table } from '@shared/tables/table';

/** What each sign of A less B means. */
export const SIGN_WORDS = { above: 'A higher', below: 'B higher' };

/** A row for each metric of a cube that holds A, then B. */
export function versusTable({ metrics, values }: Cube): Table {
  const rows = metrics.map((metric, m) => {
    const [a, b] = [values[m], values[metrics.length + m]];
    return [metric.label, figure(a, metric), figure(b, metric), figure(a - b, { ...metric, signed: SIGN_WORDS })];
  });
  return tableOf('', ['Figure', 'A', 'B', 'A less B'], rows);
}

export function versusBlock(comparison: Comparison, metrics: Metric[]): Block {
  return {
    source: { kind: 'comparison', comparison },
    look: {
      show: 'table',
      metrics: metrics.map(({ key }) => key),
      columns: OPTION,
      firstLessSecond: true,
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
