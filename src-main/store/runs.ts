import { isDeepStrictEqual } from 'node:util';
import type { Run } from '@shared/api';
import { InputError } from '@shared/base/errors';
import type { Job } from '@shared/analysis/job';
import type { Place } from '@shared/analysis/matchup/mapping';
import type { PreparedJob } from '../jobs/prepare';
import type { Db } from './database';

const SELECT = `SELECT id, kind, name, status, done, cells, error, engine_version AS engineVersion,
  created_at AS createdAt FROM runs`;

export function runById(db: Db, id: number): Run {
  const run = db.prepare<[number], Run>(`${SELECT} WHERE id = ?`).get(id);
  if (!run) throw new InputError(`Run ${id} is no longer in the database`);
  return run;
}

export function listRuns(db: Db): Run[] {
  return db.prepare<[], Run>(`${SELECT} WHERE kind <> 'study' ORDER BY id DESC`).all();
}

function placesOf(db: Db, { id, kind }: Run): Place[][] {
  const select = db.prepare<[number, number], Place>(
    'SELECT team, name, weapon, position FROM entrants WHERE run_id = ? AND dimension = ? ORDER BY entry',
  );
  return kind === 'matchup' ? [0, 1].map((dimension) => select.all(id, dimension)) : [];
}

export function getRun(db: Db, id: number): { run: Run; job: Job } {
  return db.transaction(() => {
    const run = runById(db, id);
    const job: Job = JSON.parse(
      db.prepare<[number], string>('SELECT job FROM requests WHERE run_id = ?').pluck().get(id)!,
    );
    if (job.kind === 'matchup') job.mapping = { engineVersion: run.engineVersion, sides: placesOf(db, run) };
    return { run, job };
  })();
}

/** The runs of the same request that were computed by another version of the engine, which may have named them otherwise. */
export function outdatedRunsOf(db: Db, { inputs, engineVersion }: PreparedJob): Run[] {
  return db
    .prepare<[number, string], Run>(
      `${SELECT} JOIN requests ON run_id = id
      WHERE engine_version <> ? AND json_remove(job, '$.matchup.name') = json_remove(?, '$.matchup.name')`,
    )
    .all(engineVersion, inputs);
}

/** Records what a run's cells mean. */
function describe(db: Db, id: number, job: PreparedJob): void {
  db.prepare('INSERT INTO requests VALUES (?, ?)').run(id, job.inputs);
  const addMetric = db.prepare('INSERT INTO metrics VALUES (?, ?, ?, ?)');
  const addDimension = db.prepare('INSERT INTO dimensions VALUES (?, ?, ?, ?, ?, ?)');
  // Through JSON, so that a number is stored as a number, text as text, and a list or an object as JSON.
  const addValue = db.prepare(`INSERT INTO dimension_values VALUES (?, ?, ?, ?, ? ->> '$')`);
  job.metrics.forEach(({ key, label }, i) => addMetric.run(id, i, key, label));
  let stride = job.cells;
  job.dimensions.forEach(({ path, title, labels, values }, i) => {
    addDimension.run(id, i, path, title, labels.length, (stride /= labels.length));
    labels.forEach((label, at) => addValue.run(id, i, at, label, JSON.stringify(values[at] ?? null)));
  });
  const addEntrant = db.prepare('INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?)');
  job.places.forEach((places, dimension) =>
    places.forEach(({ team, name, weapon, position }, i) =>
      addEntrant.run(id, dimension, i, team, name, weapon, position),
    ),
  );
}

/** Marks a run as running again. One from another engine starts from its first cell, so that figures never mix. */
export function reopenRun(db: Db, id: number, job: PreparedJob): Run {
  return db
    .transaction(() => {
      if (runById(db, id).engineVersion !== job.engineVersion) {
        for (const table of ['cells', 'requests', 'metrics', 'dimensions', 'dimension_values', 'entrants']) {
          db.prepare(`DELETE FROM ${table} WHERE run_id = ?`).run(id);
        }
        db.prepare('UPDATE runs SET done = 0, cells = ?, engine_version = ? WHERE id = ?').run(
          job.cells,
          job.engineVersion,
          id,
        );
        describe(db, id, job);
      }
      db.prepare(`UPDATE runs SET status = 'running', error = NULL WHERE id = ? AND done < cells`).run(id);
      return runById(db, id);
    })
    .immediate();
}

/**
 * Adds a run, or with `reuse` reopens one of the same request, engine and mapping.
 * A new study replaces the earlier runs of that study.
 */
export function startRun(db: Db, job: PreparedJob, reuse: boolean): { run: Run; replaced: Run[] } {
  const twin = db.prepare<[number, number, string], Run>(
    `${SELECT} JOIN requests ON run_id = id WHERE cells = ? AND engine_version = ? AND job = ? ORDER BY done DESC`,
  );
  const namesakes = db.prepare<[string], Run>(`${SELECT} WHERE kind = 'study' AND name = ?`);
  const add = db.prepare(`INSERT INTO runs (kind, name, status, cells, engine_version) VALUES (?, ?, 'running', ?, ?)`);
  return db
    .transaction(() => {
      const same =
        reuse &&
        twin
          .all(job.cells, job.engineVersion, job.inputs)
          .find((run) => isDeepStrictEqual(placesOf(db, run), job.places));
      if (same) return { run: reopenRun(db, same.id, job), replaced: [] };
      const replaced = job.kind === 'study' ? namesakes.all(job.name) : [];
      for (const { id } of replaced) deleteRun(db, id);
      const id = Number(add.run(job.kind, job.name, job.cells, job.engineVersion).lastInsertRowid);
      describe(db, id, job);
      return { run: runById(db, id), replaced };
    })
    .immediate();
}

/** Has no effect on a run that has already ended. */
export function endRun(db: Db, id: number, status: 'cancelled' | 'failed', error: string | null): Run {
  db.prepare(`UPDATE runs SET status = ?, error = ? WHERE id = ? AND status = 'running'`).run(status, error, id);
  return runById(db, id);
}

export function renameRun(db: Db, id: number, name: string): Run {
  db.prepare('UPDATE runs SET name = ? WHERE id = ?').run(name, id);
  return runById(db, id);
}

export function deleteRun(db: Db, id: number): void {
  db.prepare('DELETE FROM runs WHERE id = ?').run(id);
}
