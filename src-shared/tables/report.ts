import { isOverBudget } from '../model/over-budget';
import { marked, dataRows, longTable, type Rows, type Table } from './table';
import { chartOf, defaultLayout, type Chart } from './chart';
import type { Cube } from './cube';

/** The content of an export, in no particular format. Each writer takes the parts that its format can hold. */
export interface Report {
  title: string;
  /** Findings in words. */
  lead?: string[];
  tables: Table[];
  /** Every fixed input, the play policy and the engine version. */
  caption: string;
  /** What CSV and JSON give, when it is not the first table. */
  data?: Rows<unknown>;
  /** Made on demand, because a large run has no single chart. */
  chart?: () => Chart;
}

/** A row for each cell. The chart shows the first value of any dimension that it has no room for. */
export function runReport(cube: Cube): Report {
  const chart = (): Chart => {
    const layout = defaultLayout(cube);
    const hidden = cube.dimensions.filter(
      ({ path, labels }) => labels.length > 1 && !Object.values(layout).includes(path),
    );
    const held = hidden.map(({ title, labels }) => `${title} ${labels[0]}. `).join('');
    return chartOf({ ...cube, caption: held + cube.caption }, layout);
  };
  const isMarked = (cell: number): boolean => isOverBudget(cube, cell);
  return {
    title: cube.title,
    tables: [marked(longTable(cube), 'Note', isMarked)],
    caption: cube.caption,
    data: marked(dataRows(cube), 'note', isMarked),
    chart,
  };
}
