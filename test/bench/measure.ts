import { clearCaches } from '@shared/cache';

/** One workload: its cells, the engine's ways through them, and the slow solver's. */
export interface Row<Cell = unknown> {
  name: string;
  cells(): Cell[];
  /** Each gives one figure, which must equal the slow solver's. */
  paths: Record<string, (cell: Cell) => number>;
  slow(cell: Cell): number;
  /** How many cells the slow solver is timed on. */
  sample: number;
}

const PASSES = 3;

/** The median microseconds a cell. Every pass starts with empty caches; the first only warms the JIT. */
function time<Cell>(cells: Cell[], work: (cell: Cell) => number): { micros: number; figures: number[] } {
  let figures: number[] = [];
  const passes = Array.from({ length: PASSES + 1 }, () => {
    clearCaches();
    const start = performance.now();
    figures = cells.map((cell) => work(cell));
    return ((performance.now() - start) * 1000) / cells.length;
  });
  return { micros: passes.slice(1).sort((a, b) => a - b)[PASSES >> 1], figures };
}

/** A line for each path. The ratio comes from one run on one machine, so it travels better than the times do. */
export function measure<Cell>(row: Row<Cell>) {
  const cells = row.cells();
  // Steps of the golden ratio spread the sample over every axis, where an even stride could fall in step with one.
  const picks = Array.from({ length: row.sample }, (_, i) => Math.floor(((i * 0.618033988749895) % 1) * cells.length));
  const slow = time(
    picks.map((at) => cells[at]),
    row.slow,
  );
  return Object.entries(row.paths).map(([path, work]) => {
    const { micros, figures } = time(cells, work);
    const wrong = picks.find((at, i) => !(Math.abs(figures[at] - slow.figures[i]) <= 1e-9));
    if (wrong !== undefined) throw new Error(`${row.name}, ${path}: cell ${wrong} differs from the slow solver`);
    return { name: `${row.name}, ${path}`, cells: cells.length, micros, slowMicros: slow.micros };
  });
}
