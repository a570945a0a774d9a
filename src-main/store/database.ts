import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { InputError } from '@shared/base/errors';
import { partialBeside } from '../files/partial';
import { MIGRATIONS, type Migration } from './migrations';
import { allowShrinking } from './reclaim';
import { damaged, explain, notCritmap, readOnly, sqliteCode, tooNew } from './refusals';

export type Db = Database.Database;

/** "Crit". */
export const APPLICATION_ID = 0x43726974;

/** Long enough for another process to delete the largest run. */
const BUSY_MS = 30_000;
const WAL_ATTEMPTS = 50;
const CHECKED_BYTES = 32_000_000;

/** The version of a database that may be used, 0 for an empty one. It only reads, and in one snapshot. */
function versionOf(db: Db, known: number): number {
  const [id, version, objects] = db
    .prepare<[], number[]>(
      'SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version',
    )
    .raw()
    .get()!;
  if (id !== APPLICATION_ID && (id || version || objects)) throw notCritmap(db.name);
  if (version > known) throw tooNew(db.name, version, known);
  return version;
}

/** Writes a whole, consistent copy, even while another process is writing. */
export function copyTo(db: Db, target: string): void {
  const partial = partialBeside(target);
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** SQLite does not wait for the lock when two processes both switch a new file to WAL. */
async function useWal(db: Db, isNew: boolean): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      if (isNew) allowShrinking(db);
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (sqliteCode(error) !== 'BUSY' || attempt === WAL_ATTEMPTS) throw error;
      await sleep(20);
    }
  }
}

function migrate(db: Db, from: number, migrations: Migration[]): void {
  for (let version = from; version < migrations.length; version++) {
    db.transaction(() => {
      // Another process may have got here first.
      if (versionOf(db, migrations.length) > version) return;
      const migration = migrations[version];
      if (typeof migration === 'string') db.exec(migration);
      else migration(db);
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${version + 1}`);
    }).immediate();
  }
}

/** Unless `thorough`, it leaves out the cells, earlier imports and factions, which in a large file would hold up every start. */
function checkSound(db: Db, thorough: boolean): void {
  const checks = thorough
    ? ['quick_check']
    : db
        .prepare<[], string>(
          `SELECT format('quick_check(%Q)', name) FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('cells', 'editions', 'factions')`,
        )
        .pluck()
        .all();
  if (checks.some((check) => db.pragma(check, { simple: true }) !== 'ok')) throw damaged(db.name);
}

/** The version of a file that is fit to use, 0 for an empty one. It only reads. */
export function inspect(file: string, known: number, thorough = false): number {
  const stats = statSync(file);
  // SQLite would take a file of one byte for an empty database.
  if (!stats.isFile() || stats.size === 1) throw notCritmap(file);
  // On closing, a connection that may write moves what a crash left in the log into the file.
  const db = new Database(file, { timeout: BUSY_MS, readonly: existsSync(`${realpathSync(file)}-wal`) });
  try {
    const version = versionOf(db, known);
    checkSound(db, thorough || version < known || stats.size <= CHECKED_BYTES);
    return version;
  } finally {
    db.close();
  }
}

/** SQLite would open a read-only file without a word, and fail at the first thing saved. */
function checkWritable(file: string): void {
  try {
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  } catch {
    throw readOnly(file);
  }
}

/** Opens or creates a database and brings it up to date. A file that is refused is never written to. */
export async function openDatabase(file: string, migrations = MIGRATIONS): Promise<Db> {
  if (!existsSync(dirname(file))) throw new InputError(`Cannot open ${file}: its folder does not exist`);
  checkWritable(file);
  let db: Db | undefined;
  try {
    const version = existsSync(file) ? inspect(file, migrations.length) : 0;
    db = new Database(file, { timeout: BUSY_MS });
    if (version > 0 && version < migrations.length) copyTo(db, `${file}.v${version}.bak`);
    await useWal(db, version === 0);
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    migrate(db, version, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw explain(file, error);
  }
}
