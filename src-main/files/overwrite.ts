import { readlinkSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const MOST_LINKS = 40;

function orNothing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** Where a path leads through every link, even if no file is there yet. */
function placeOf(path: string, links = 0): string {
  const folder = orNothing(() => realpathSync.native(dirname(path))) ?? resolve(dirname(path));
  const place = join(folder, basename(path));
  const target = orNothing(() => readlinkSync(place));
  return target && links < MOST_LINKS ? placeOf(resolve(folder, target), links + 1) : place;
}

const statsOf = (path: string): BigIntStats | undefined => orNothing(() => statSync(path, { bigint: true }));

/** Whether writing to `path` would replace `other`, however each is spelt. A pipe or a terminal is never replaced. */
export function wouldReplace(path: string, other: string): boolean {
  const [a, b] = [path, other].map(statsOf);
  return a && b ? a.isFile() && a.dev === b.dev && a.ino === b.ino : placeOf(path) === placeOf(other);
}

/** SQLite keeps part of a database in files beside it. */
export function wouldReplaceDatabase(path: string, database: string): boolean {
  return ['', '-wal', '-shm', '-journal'].some((ending) => wouldReplace(path, placeOf(database) + ending));
}
