import type { Db } from './database';

const INCREMENTAL = 2;
/** Less than this is left for the next thing that is saved. */
const WORTH_BYTES = 500_000;
const STEP_PAGES = 2000;
/** What can be rewritten in about a second. */
const QUICK_BYTES = 64_000_000;

const numberOf = (db: Db, pragma: string): number => db.pragma(pragma, { simple: true }) as number;
const bytesOf = (db: Db, pragma: string): number => numberOf(db, pragma) * numberOf(db, 'page_size');

/** Lets a file shrink a little at a time. It takes effect in an empty file, or else at the next VACUUM. */
export const allowShrinking = (db: Db): void => void db.pragma(`auto_vacuum = ${INCREMENTAL}`);

function shrink(db: Db, isLeaving: boolean): boolean {
  const free = bytesOf(db, 'freelist_count');
  if (free < WORTH_BYTES) return false;
  if (numberOf(db, 'auto_vacuum') === INCREMENTAL) {
    db.exec(`PRAGMA incremental_vacuum(${STEP_PAGES})`);
    return true;
  }
  // A file made by release 1.0 must be rewritten once. A large one waits until the window has closed.
  const used = bytesOf(db, 'page_count') - free;
  if (used > QUICK_BYTES && !(isLeaving && free > used / 10)) return false;
  allowShrinking(db);
  db.exec('VACUUM');
  return true;
}

/** Gives some of the space of what was deleted back to the disk, and says whether it did. It waits for no other process. */
export function reclaim(db: Db, isLeaving: boolean): boolean {
  const patience = numberOf(db, 'busy_timeout');
  db.pragma('busy_timeout = 0');
  try {
    const shrank = shrink(db, isLeaving);
    // Until then, the file keeps its size and the log grows.
    if (shrank) db.pragma('wal_checkpoint(TRUNCATE)');
    return shrank;
  } finally {
    db.pragma(`busy_timeout = ${patience}`);
  }
}
