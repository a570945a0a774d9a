// Two runs' summary figures, for when they have no cell in common.
import { range, unique } from '../../base/lists';
import type { Metric } from '../../model/metrics';
import type { Cube } from '../../tables/cube';
import { NO_FIGURE } from '../../tables/numbers';
import { figure } from '../../tables/table';
import type { TextAnswer } from '../../tables/text-answer';
import { Average } from '../matchup/averages';
import type { Matrix } from '../matchup/matrix';

const FIGURES = ['Average', 'Lowest', 'Highest'];

export interface RunSummary {
  name: string;
  caption: string;
  /** Each with its `FIGURES`. */
  metrics: { metric: Metric; figures: number[] }[];
}

/** `each` gives every cell's figure and weight. */
function spanOf(each: (add: (value: number, weight: number) => void) => void): number[] {
  const average = new Average();
  let [lowest, highest] = [Infinity, -Infinity];
  each((value, weight) => {
    if (Number.isNaN(value)) return;
    average.add(value, weight);
    [lowest, highest] = [Math.min(lowest, value), Math.max(highest, value)];
  });
  return highest === -Infinity ? FIGURES.map(() => NaN) : [average.value, lowest, highest];
}

export function cubeSummary({ title, caption, dimensions, metrics, values }: Cube): RunSummary {
  const over = dimensions.map(({ title, labels }) =>
    labels.length > 1 ? `${labels.length} values of ${title}` : `${title} ${labels[0]}`,
  );
  return {
    name: title,
    caption: over.length ? `Each cell counts once, over ${over.join(', ')}. ${caption}` : caption,
    metrics: metrics.map((metric, m) => ({
      metric,
      figures: spanOf((add) => {
        for (let at = m; at < values.length; at += metrics.length) add(values[at], 1);
      }),
    })),
  };
}

export function matrixSummary(matrix: Matrix): RunSummary {
  const { attackers, defenders, shown, noun, caption } = matrix.model;
  return {
    name: matrix.matchup.name,
    caption: `Over every armed ${noun}, with its best weapon, against every defender, by their counts. ${matrix.warning} ${caption}`,
    metrics: shown.map((metric) => ({
      metric,
      figures: spanOf((add) =>
        attackers.forEach((own, a) =>
          defenders.forEach((other, d) => add(matrix.value(metric, a, d), own.count * other.count)),
        ),
      ),
    })),
  };
}

export function sideBySide(runs: RunSummary[], reason?: string): TextAnswer {
  const labels = unique(runs.flatMap(({ metrics }) => metrics.map(({ metric }) => metric.label)));
  const rows = labels.flatMap((label) =>
    range(0, FIGURES.length - 1).map((i) => [
      label,
      FIGURES[i],
      ...runs.map(({ metrics }) => {
        const found = metrics.find(({ metric }) => metric.label === label);
        return figure(found?.figures[i] ?? NaN, found?.metric);
      }),
    ]),
  );
  const [own, baseline] = runs;
  return {
    title: 'Side by side',
    sentences: reason ? [`The two runs cannot be compared cell by cell. ${reason}`] : [],
    list: { columns: ['Metric', 'Figure', own.name, `Baseline: ${baseline.name}`], heads: 2, rows },
    caption: [
      `A run without a metric shows ${NO_FIGURE}, and averages leave out a “never”.`,
      ...runs.map(({ name, caption }) => `“${name}”: ${caption}`),
    ].join(' '),
  };
}
