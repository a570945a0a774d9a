import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src-main/store/database';
import { Store } from '../../../src-main/store/store';
import { SPOILT } from '../conditions';
import { releasedDatabase, scratch } from '../support';

function open(file = scratch()) {
  const store = new Store(file);
  onTestFinished(() => store.close());
  const write = (name: string) => store.call('saveDocument', { kind: 'note', name, body: {} });
  const notes = async () => (await store.call('listDocuments', 'note')).map(({ name }) => name);
  return { store, file, write, notes };
}

test('a restore keeps the current database, and restoring that undoes it', async () => {
  const { store, write, notes } = open();
  const backup = scratch('backup.db');
  await write('A');
  await store.call('backUp', backup);
  const bytes = readFileSync(backup);
  await write('B');
  const kept = await store.call('restore', backup);
  expect(await notes()).toEqual(['A']);
  expect(await store.call('restore', kept!)).toMatch(/test-before-restore-2\.db$/);
  expect(await notes()).toEqual(['A', 'B']);
  expect([readFileSync(backup).equals(bytes), readdirSync(dirname(backup))]).toEqual([true, ['backup.db']]);
});

test.each([...SPOILT, ['blank', (file: string) => writeFileSync(file, ''), 'not a Critmap database'] as const])(
  'a %s backup is refused',
  async (_name, spoil, message) => {
    const { store, write, notes } = open();
    const backup = releasedDatabase();
    spoil(backup);
    await write('A');
    await expect(store.call('restore', backup)).rejects.toThrow(message);
    expect(await notes()).toEqual(['A']);
  },
);

test('a database is not backed up onto itself, restored from itself, or swapped while another has it open', async () => {
  const { store, file, write, notes } = open();
  await write('A');
  await expect(store.call('backUp', file)).rejects.toThrow('is a database in use');
  await expect(store.call('checkBackup', file)).rejects.toThrow('is the current database');
  await open(file).write('B');
  await expect(store.call('restore', releasedDatabase())).rejects.toThrow('Another program');
  expect(await notes()).toEqual(['A', 'B']);
  expect(readdirSync(dirname(file)).sort()).toEqual(['test.db', 'test.db-shm', 'test.db-wal']);
});

test('in a large file, damaged cells are found as they are read, and nothing is written until a restore', async () => {
  const file = releasedDatabase();
  // A file that is about to be migrated is checked whole, whatever its size.
  (await openDatabase(file)).close();
  const db = new Database(file).exec('CREATE TABLE filler AS SELECT zeroblob(33000000)');
  const page = db.prepare<[], number>(`SELECT rootpage FROM sqlite_schema WHERE name = 'cells'`).pluck().get()!;
  db.close();
  const before = readFileSync(file).fill(0xff, (page - 1) * 4096, page * 4096);
  writeFileSync(file, before);
  const { store, write, notes } = open(file);
  expect(await notes()).toHaveLength(1);
  await expect(store.call('readCells', 1, 0, 1)).rejects.toThrow('is damaged');
  await expect(write('A')).rejects.toThrow('is damaged');
  const kept = await store.call('restore', releasedDatabase());
  expect(readFileSync(kept!).equals(before)).toBe(true);
  expect(await notes()).toHaveLength(1);
});
