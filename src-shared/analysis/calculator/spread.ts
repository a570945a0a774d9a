import { between, type Distribution } from '../../dice/distribution';
import { range, unique } from '../../base/lists';
import type { Plot } from '../../tables/chart';
import type { Cube } from '../../tables/cube';
import type { Threshold } from '../../model/sides';
import type { Metric } from '../../model/metrics';
import { getAt } from '../../base/paths';
import { byKind } from '../../games/kinds';

/** The titles of the distributions in each kind of result, by path. */
export const SPREADS = byKind(({ distributions }) =>
  Object.fromEntries(Object.entries(distributions).map(([path, { title }]) => [path, title])),
);

const EXACTLY: Metric = { key: 'exactly', label: 'Exactly', chance: true };

/** Exactly, at least and at most, for each value that can happen. */
export function spreadCube(title: string, d: Distribution, caption = ''): Cube {
  const possible = range(0, d.length - 1).filter((value) => d[value] > 0);
  return {
    title,
    caption,
    dimensions: [{ path: 'value', title, labels: possible.map(String) }],
    raw: [possible],
    metrics: [
      EXACTLY,
      { key: 'atLeast', label: 'At least', chance: true },
      { key: 'atMost', label: 'At most', chance: true },
    ],
    values: Float64Array.from(possible.flatMap((value) => [d[value], between(d, value), between(d, 0, value)])),
  };
}

/** The same cube with rows for these values too, though they cannot happen. */
export function withValues(cube: Cube, extra: number[]): Cube {
  const possible = cube.raw![0] as number[];
  const values = unique([...possible, ...extra]).sort((a, b) => a - b);
  const figure = (row: number, metric: number): number => cube.values[row * cube.metrics.length + metric] ?? 0;
  const figuresFor = (value: number): number[] => [
    figure(possible.indexOf(value), 0),
    figure(
      possible.findIndex((each) => each >= value),
      1,
    ),
    figure(
      possible.findLastIndex((each) => each <= value),
      2,
    ),
  ];
  return {
    ...cube,
    dimensions: [{ ...cube.dimensions[0], labels: values.map(String) }],
    raw: [values],
    values: Float64Array.from(values.flatMap(figuresFor)),
  };
}

/** A threshold that cannot be reached still has its line, unless that would squash the bars. */
export function spreadChart(title: string, d: Distribution, thresholds: Threshold[] = []): Plot {
  const lines = thresholds
    .filter(({ at }) => at <= Math.max(2 * d.length, 24))
    .map(({ at, name }) => ({ at, label: `${name} at ${at}` }));
  const values = range(0, Math.max(d.length - 1, ...lines.map(({ at }) => at)));
  return {
    type: 'bars',
    title,
    caption: '',
    metric: { ...EXACTLY, label: 'Chance' },
    x: { title, labels: values.map(String) },
    series: [{ title, values: values.map((value) => d[value] ?? 0) }],
    lines,
  };
}

export const spreadAt = (result: object, path: string): Distribution => getAt(result, path) as Distribution;
