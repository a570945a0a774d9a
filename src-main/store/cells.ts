import type { Run } from '@shared/api';
import { InputError } from '@shared/base/errors';
import { LIMITS } from '@shared/base/limits';
import type { Chunk } from '../jobs/compute';
import type { Db } from './database';
import { damaged } from './refusals';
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

/** Stretches of consecutive cells, all of one length. */
interface Spans {
  starts: number[];
  length: number;
}

/** Cells in one query: few enough that V8 frees the rows in its cheap young-generation collection. */
const BATCH_CELLS = 2048;

/** The metrics of the spans, one after another, NaN where not computed. */
function readSpans(db: Db, { id, done }: Run, { starts, length }: Spans): Float64Array {
  const columns = columnsOf(db, id);
  const values = new Float64Array(starts.length * length * columns.length).fill(NaN);
  const range = length === 1 ? 'cell = span.value' : `cell >= span.value AND cell < span.value + ${length}`;
  // CROSS JOIN fixes the order of the loops: a key lookup for each span, then a walk along it.
  const select = db
    .prepare<[string], (number | null)[]>(
      `SELECT ${columns} FROM json_each(?) span CROSS JOIN cells ON run_id = ${id} AND ${range}`,
    )
    .raw();
  const step = Math.ceil(BATCH_CELLS / length);
  for (let first = 0; first < starts.length; first += step) {
    const batch = starts.slice(first, first + step);
    const rows = select.all(JSON.stringify(batch));
    let next = 0;
    batch.forEach((start, i) => {
      let at = (first + i) * length * columns.length;
      // Exactly the first `done` cells are stored, so a row need not say which it is.
      for (let left = Math.min(length, done - start); left > 0; left--) {
        const row = rows[next++];
        if (!row) throw damaged(db.name);
        for (let m = 0; m < row.length; m++) values[at++] = row[m] ?? NaN;
      }
    });
  }
  return values;
}

/** The metrics of `count` cells from `start`. */
export function readCells(db: Db, id: number, start: number, count: number): Float64Array {
  return db.transaction(() => readSpans(db, runById(db, id), { starts: [start], length: count }))();
}

function checkSlice(sizes: number[], keep: number[][]): void {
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
}

/** The last dimensions join into one span for as long as their kept positions leave no gap. */
function spansOf(sizes: number[], keep: number[][]): Spans {
  let [starts, length, stride] = [[0], 1, 1];
  for (let i = sizes.length - 1; i >= 0; stride *= sizes[i--]) {
    const positions = keep[i];
    const joins =
      length === stride &&
      (length === 1 || length * positions.length <= BATCH_CELLS) &&
      positions.every((position, at) => position === positions[0] + at);
    if (joins) length *= positions.length;
    const more: number[] = [];
    for (const position of joins ? positions.slice(0, 1) : positions) {
      for (const start of starts) more.push(position * stride + start);
    }
    starts = more;
  }
  return { starts, length };
}

/** The metrics at the kept positions of each dimension, NaN where not computed. No other cells are read. */
export function readRun(db: Db, id: number, keep: number[][]): Float64Array {
  return db.transaction(() => {
    const run = runById(db, id);
    const sizes = db
      .prepare<[number], number>('SELECT size FROM dimensions WHERE run_id = ? ORDER BY dimension')
      .pluck()
      .all(id);
    checkSlice(sizes, keep);
    return readSpans(db, run, spansOf(sizes, keep));
  })();
}
