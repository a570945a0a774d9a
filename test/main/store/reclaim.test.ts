import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src-main/store/database';
import { reclaim } from '../../../src-main/store/reclaim';
import { deleteRun, startRun } from '../../../src-main/store/runs';
import { Runner } from '../../../src-main/jobs/runner';
import { Store } from '../../../src-main/store/store';
import { jobOf, prepare, releasedDatabase, scratch } from '../support';

const sizeOf = (file) =>
  ['', '-wal'].reduce((sum, end) => sum + (statSync(file + end, { throwIfNoEntry: false })?.size ?? 0), 0);
const contents = (db) => ['runs', 'cells', 'documents'].map((table) => db.prepare(`SELECT * FROM ${table}`).all());

/** Adds a run of about 12 MB, which takes two steps to give back. */
function addLargeRun(db) {
  const { id } = startRun(db, jobOf(), false).run;
  db.exec(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
    INSERT INTO cells (run_id, cell, m0, m1, m2, m3) SELECT ${id}, i, i / 7.0, i / 11.0, i / 13.0, i / 17.0 FROM n`);
  return id;
}

async function opened(file) {
  const db = await openDatabase(file);
  onTestFinished(() => void db.close());
  return db;
}

test.each([
  ['a new database', () => scratch()],
  ['a database of release 1.0', () => releasedDatabase()],
])('deleting a run gives its space back in %s, and changes nothing else', async (_, make) => {
  const file = make();
  const db = await opened(file);
  db.pragma('wal_checkpoint(TRUNCATE)');
  const [size, before] = [sizeOf(file), contents(db)];
  const id = addLargeRun(db);
  expect(sizeOf(file)).toBeGreaterThan(size + 9_000_000);

  const store = new Store(file);
  onTestFinished(() => store.close());
  await new Runner({ store, prepare, onRun() {} }).delete(id);
  await expect.poll(() => sizeOf(file), { timeout: 60_000 }).toBeLessThan(size + 500_000);
  expect(contents(db)).toEqual(before);
  expect(['integrity_check', 'auto_vacuum'].map((name) => db.pragma(name, { simple: true }))).toEqual(['ok', 2]);
});

test('a large database of release 1.0 is not rewritten until the app quits', async () => {
  const file = releasedDatabase();
  const db = await opened(file);
  db.exec('CREATE TABLE filler AS SELECT zeroblob(65000000)');
  deleteRun(db, addLargeRun(db));
  expect(reclaim(db, false)).toBe(false);
  expect(reclaim(db, true)).toBe(true);
  expect(sizeOf(file)).toBeLessThan(68_000_000);
});

test('it does not wait for a process that is writing, and other calls still do', async () => {
  const db = await opened(scratch());
  deleteRun(db, addLargeRun(db));
  const other = new Database(db.name).exec('BEGIN IMMEDIATE');
  expect(() => reclaim(db, false)).toThrow('locked');
  other.close();
  expect([reclaim(db, false), db.pragma('busy_timeout', { simple: true })]).toEqual([true, 30_000]);
});
