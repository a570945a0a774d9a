import type { Run } from '@shared/api';
import { InputError } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import type { Chunk } from '../jobs/compute';
import type { Db } from './database';
import { runById } from './runs';

/** Rows in one INSERT. Calling a statement costs more than storing a row does. */
const ROWS = 64;

function columnsOf(db: Db, id: number): string[] {
  return db
    .prepare<[number], string>(`SELECT 'm' || metric FROM metrics WHERE run_id = ? ORDER BY metric`)
    .pluck()
    .all(id);
}

/** SQLite stores NaN as NULL. */
function insert(db: Db, id: number, columns: string[], start: number, values: Float64Array): void {
  let at = 0;
  for (const rows of [ROWS, 1]) {
    const row = `(${id}, ?${', ?'.repeat(columns.length)})`;
    const statement = db.prepare(`INSERT INTO cells (run_id, cell, ${columns}) VALUES ${Array(rows).fill(row)}`);
    while (values.length - at >= rows * columns.length) {
      const bound: number[] = [];
      for (let i = 0; i < rows; i++) {
        bound.push(start++);
        for (let m = 0; m < columns.length; m++) bound.push(values[at++]);
      }
      statement.run(...bound);
    }
  }
}

/**
 * Stores cells and progress together. Cells are only ever added at `done`, and those before it are passed over,
 * so two processes can work on one run. Nothing is added to a run that has ended.
 */
export function commitCells(db: Db, id: number, engineVersion: number, chunks: Chunk[]): Run {
  return db
    .transaction(() => {
      const run = runById(db, id);
      if (run.status !== 'running') return run;
      const columns = columnsOf(db, id);
      let { done } = run;
      for (const { start, values } of chunks) {
        if (start > done || run.engineVersion !== engineVersion) {
          throw new Error('Another version of Critmap started this run again');
        }
        const fresh = values.subarray((done - start) * columns.length);
        insert(db, id, columns, done, fresh);
        done += fresh.length / columns.length;
      }
      db.prepare('UPDATE runs SET done = ?, status = ? WHERE id = ?').run(
        done,
        done < run.cells ? 'running' : 'done',
        id,
      );
      return runById(db, id);
    })
    .immediate();
}

/** `select` yields a row's place in the result, then its metrics. */
function collect(db: Db, select: string, parameters: unknown[], cells: number, width: number): Float64Array {
  const values = new Float64Array(cells * width).fill(NaN);
  for (const row of db.prepare<unknown[], (number | null)[]>(select).raw().all(parameters)) {
    for (let m = 0; m < width; m++) values[row[0]! * width + m] = row[m + 1] ?? NaN;
  }
  return values;
}

/** The metrics of `count` cells from `start`. */
export function readCells(db: Db, id: number, start: number, count: number): Float64Array {
  return db.transaction(() => {
    runById(db, id);
    const columns = columnsOf(db, id);
    const select = `SELECT cell - ?, ${columns} FROM cells WHERE run_id = ? AND cell >= ? AND cell < ?`;
    return collect(db, select, [start, id, start, start + count], count, columns.length);
  })();
}

function cellsAt(sizes: number[], keep: number[][]): number[] {
  if (keep.length !== sizes.length) {
    throw new InputError(
      `keep has ${keep.length} lists; allowed: one for each of the run's ${sizes.length} dimensions`,
    );
  }
  keep.forEach((positions, i) => {
    const stray = positions.find((position) => position >= sizes[i]);
    if (stray !== undefined) throw new InputError(`keep.${i} has ${stray}; allowed: 0 to ${sizes[i] - 1}`);
  });
  const count = keep.reduce((cells, positions) => cells * positions.length, 1);
  if (count > LIMITS.viewCells) {
    const [asked, limit] = [count, LIMITS.viewCells].map((n) => n.toLocaleString('en'));
    throw new InputError(`That is ${asked} cells; allowed: at most ${limit} in one view`);
  }
  let cells = [0];
  keep.forEach((positions, i) => {
    const longer: number[] = [];
    for (const cell of cells) for (const position of positions) longer.push(cell * sizes[i] + position);
    cells = longer;
  });
  return cells;
}

/** The metrics at the kept positions of each dimension, NaN where not computed. Its cost is by the slice, not the run. */
export function readRun(db: Db, id: number, keep: number[][]): Float64Array {
  return db.transaction(() => {
    runById(db, id);
    const columns = columnsOf(db, id);
    const sizes = db
      .prepare<[number], number>('SELECT size FROM dimensions WHERE run_id = ? ORDER BY dimension')
      .pluck()
      .all(id);
    const cells = cellsAt(sizes, keep);
    // CROSS JOIN fixes the order of the loops: one key lookup for each wanted cell.
    const select = `SELECT wanted.key, ${columns} FROM json_each(?) wanted CROSS JOIN cells ON run_id = ? AND cell = wanted.value`;
    return collect(db, select, [JSON.stringify(cells), id], cells.length, columns.length);
  })();
}
