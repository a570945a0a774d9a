import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { format, parse } from 'node:path';
import Database from 'better-sqlite3';
import { InputError } from '@shared/base/errors';
import { fileFailure } from '../files/failures';
import { partialBeside } from '../files/partial';
import { copyTo, inspect, type Db } from './database';
import { MIGRATIONS } from './migrations';
import { explain, notCritmap, sqliteCode } from './refusals';

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

function copy(db: Db, target: string, shown: string): void {
  try {
    copyTo(db, target);
  } catch (error) {
    throw sqliteCode(error) === 'CORRUPT' ? error : fileFailure('write', shown, explain(shown, error));
  }
}

export function backUp(db: Db, target: string): void {
  // SQLite would apply that database's log to the copy.
  if (existsSync(`${real(target)}-wal`)) throw new InputError(`${target} is a database in use. Choose another name.`);
  copy(db, real(target), target);
}

/** Reads the whole of a backup, and refuses one that could not take the place of `file`. */
export function checkBackup(file: string, backup: string): void {
  if (real(backup) === real(file)) throw new InputError(`${backup} is the current database. Choose a backup of it.`);
  try {
    if (inspect(backup, MIGRATIONS.length, true) === 0) throw notCritmap(backup);
  } catch (error) {
    throw fileFailure('read', backup, explain(backup, error));
  }
}

/** A process that has the file open would go on writing to it under its new name. */
function checkUnused(file: string): void {
  if (!existsSync(`${file}-wal`)) return;
  const db = new Database(file, { timeout: 0 });
  try {
    db.pragma('locking_mode = EXCLUSIVE');
    db.pragma('user_version');
  } catch (error) {
    // Other errors are ignored: a damaged database is the reason for restoring.
    if (sqliteCode(error) === 'BUSY') throw error;
  } finally {
    db.close();
  }
}

/** Renames a database, with its log, to a name that is free. */
function setAside(file: string): string {
  checkUnused(file);
  const { dir, name, ext } = parse(file);
  for (let number = 1; ; number++) {
    const kept = format({ dir, name: `${name}-before-restore-${number}`, ext });
    if (existsSync(kept)) continue;
    renameSync(file, kept);
    if (existsSync(`${file}-wal`)) renameSync(`${file}-wal`, `${kept}-wal`);
    rmSync(`${file}-shm`, { force: true });
    return kept;
  }
}

/** Puts a copy of a backup in the place of a closed database, and returns where the old database was moved. */
export function restore(file: string, backup: string): string | undefined {
  checkBackup(file, backup);
  const place = real(file);
  const staged = partialBeside(place);
  const source = new Database(backup, { readonly: existsSync(`${real(backup)}-wal`) });
  try {
    // First, so that a full disk stops it before anything has moved.
    copy(source, staged, file);
    const kept = existsSync(place) ? setAside(place) : undefined;
    renameSync(staged, place);
    return kept;
  } catch (error) {
    throw fileFailure('write', file, explain(file, error));
  } finally {
    source.close();
    rmSync(staged, { force: true });
  }
}
