import { range } from '../../base/lists';
import { cellAt } from '../../model/dimension';
import type { Cube } from '../../tables/cube';
import type { Report } from '../../tables/report';
import { dataRows, figure, tableOf, twinTables } from '../../tables/table';
import { gainCube, studyChart, type Study } from './study';
import { verdictOf } from './verdict';

export function studyReport(study: Study, cube: Cube): Report {
  const [panels, x, y, options] = cube.dimensions;
  const sizes = cube.dimensions.map(({ labels }) => labels.length);
  const [metric] = cube.metrics;
  const rows = range(0, sizes[0] - 1).flatMap((p) =>
    range(0, sizes[1] - 1).flatMap((i) =>
      range(0, sizes[2] - 1).map((j) => [
        panels.labels[p],
        x.labels[i],
        y.labels[j],
        ...options.labels.map((_, o) => figure(cube.values[cellAt(sizes, [p, i, j, o]) * cube.metrics.length], metric)),
      ]),
    ),
  );
  const chart = studyChart(study, cube);
  return {
    title: study.title,
    lead: [verdictOf(study, gainCube(study, cube))],
    tables: [...twinTables(chart), tableOf(metric.label, [panels.title, x.title, y.title, ...options.labels], rows, 3)],
    caption: cube.caption,
    data: dataRows(cube),
    chart: () => chart,
  };
}
