// The earlier imports of each roster. They have a table of their own, so that listing rosters never reads them.
import { InputError } from '@shared/base/errors';
import { LIMITS } from '@shared/base/limits';
import type { KeptEdition } from '@shared/analysis/changes/history';
import type { Edition } from '@shared/analysis/rosters/library';
import type { Roster } from '@shared/games/roster';
import { same } from '@shared/model/merge';
import type { Db } from './database';

/** Oldest first, without their rosters. */
export function listEditions(db: Db): KeptEdition[] {
  return db
    .prepare<[], KeptEdition>(
      `SELECT id, roster_id AS rosterId, imported_at AS importedAt, replaced_at AS replacedAt FROM editions ORDER BY id`,
    )
    .all();
}

export function readEditions(db: Db, ids: number[]): Roster[] {
  const read = db.prepare<[number], string>('SELECT roster FROM editions WHERE id = ?').pluck();
  return ids.map((id) => {
    const roster = read.get(id);
    if (!roster) throw new InputError('That import is no longer kept');
    return JSON.parse(roster);
  });
}

/** Keeps the import that `next` is about to replace. Call it in the transaction that saves the roster. */
export function keepReplaced(db: Db, rosterId: number, next: Edition): void {
  const stored = db
    .prepare<[number], string | null>(`SELECT body -> '$.imported' FROM documents WHERE id = ? AND kind = 'roster'`)
    .pluck()
    .get(rosterId);
  const held: Edition | undefined = stored ? JSON.parse(stored) : undefined;
  if (!held || same(held.original, next.original)) return;

  // Undo brings back the last one kept, with its date, and then the import has never happened.
  const last = db
    .prepare<[number], { id: number; at: string | null }>(
      'SELECT id, imported_at AS at FROM editions WHERE roster_id = ? ORDER BY id DESC LIMIT 1',
    )
    .get(rosterId);
  if (last && last.at === (next.at ?? null) && same(readEditions(db, [last.id])[0], next.original))
    return void db.prepare('DELETE FROM editions WHERE id = ?').run(last.id);

  db.prepare('INSERT INTO editions VALUES (NULL, ?, ?, ?, ?, ?)').run(
    rosterId,
    held.at ?? null,
    next.at ?? new Date().toISOString(),
    held.revision ?? null,
    JSON.stringify(held.original),
  );
  db.prepare(
    `DELETE FROM editions WHERE id IN (SELECT id FROM editions WHERE roster_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`,
  ).run(rosterId, LIMITS.editions);
}
