import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { commitCells } from '../../../src-main/store/cells';
import { APPLICATION_ID, openDatabase } from '../../../src-main/store/database';
import { listDocuments, saveDocument } from '../../../src-main/store/documents';
import { MIGRATIONS } from '../../../src-main/store/migrations';
import { explain } from '../../../src-main/store/refusals';
import { runById, startRun } from '../../../src-main/store/runs';
import { jobOf, LONG_SWEEP, scratch } from '../support';

const NOTE = { kind: 'note', name: 'Kept', body: 'text' };

async function withNote() {
  const file = scratch();
  const db = await openDatabase(file);
  saveDocument(db, NOTE);
  db.close();
  return file;
}

function thrownBy(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test('a new database is durable and marked as ours', async () => {
  const db = await openDatabase(scratch());
  const pragmas = ['journal_mode', 'synchronous', 'application_id', 'user_version'];
  expect(pragmas.map((name) => db.pragma(name, { simple: true }))).toEqual([
    'wal',
    2,
    APPLICATION_ID,
    MIGRATIONS.length,
  ]);
  db.close();
});

describe('migrating', () => {
  test('keeps the data and backs up the old version first', async () => {
    const file = await withNote();
    const backupFile = `${file}.v${MIGRATIONS.length}.bak`;
    (await openDatabase(file)).close();
    expect(existsSync(backupFile)).toBe(false);

    const db = await openDatabase(file, [...MIGRATIONS, `UPDATE documents SET name = 'Changed'`]);
    const backup = await openDatabase(backupFile);
    expect(listDocuments(db, 'note')).toMatchObject([{ name: 'Changed' }]);
    expect(listDocuments(backup, 'note')).toMatchObject([NOTE]);
    db.close();
    backup.close();
  });

  test('rolls back a migration that fails', async () => {
    const file = await withNote();
    await expect(openDatabase(file, [...MIGRATIONS, 'DELETE FROM documents; SELECT oops'])).rejects.toThrow('oops');
    const db = await openDatabase(file);
    expect(listDocuments(db, 'note')).toMatchObject([NOTE]);
    db.close();
  });
});

describe('refusals', () => {
  const alter = (sql: string) => (file: string) => new Database(file).exec(sql).close();

  test.each([
    ['a newer file', alter('PRAGMA user_version = 999'), 'newer Critmap'],
    ["another program's database", alter('PRAGMA application_id = 0'), 'not a Critmap database'],
    ['a text file', (file: string) => writeFileSync(file, 'name,save\n'), 'not a Critmap database'],
    ['a file of one byte', (file: string) => writeFileSync(file, 'x'), 'not a Critmap database'],
    ['a file cut short', (file: string) => truncateSync(file, 6000), 'is damaged'],
  ])('%s is left as it is', async (_name, spoil, message) => {
    const file = await withNote();
    spoil(file);
    const before = readFileSync(file);
    await expect(openDatabase(file)).rejects.toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('a missing folder is named', async () => {
    await expect(openDatabase(scratch('missing/test.db'))).rejects.toThrow('its folder does not exist');
  });

  test('a read-only database says so', async () => {
    const db = new Database(await withNote(), { readonly: true });
    expect(
      String(
        explain(
          db.name,
          thrownBy(() => saveDocument(db, NOTE)),
        ),
      ),
    ).toContain('is read-only');
    db.close();
  });

  test('a full disk says so, and stores no part of the commit', async () => {
    const db = await openDatabase(scratch());
    const job = jobOf(LONG_SWEEP);
    const { id } = startRun(db, job, false).run;
    db.pragma('max_page_count = 40');
    const error = thrownBy(() =>
      commitCells(db, id, job.engineVersion, [{ start: 0, values: new Float64Array(100_000) }]),
    );
    expect(String(explain(db.name, error))).toContain('is full');
    expect([runById(db, id).done, db.prepare('SELECT count(*) FROM cells').pluck().get()]).toEqual([0, 0]);
    db.close();
  });
});
