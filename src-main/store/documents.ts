import type { Saved } from '@shared/documents';
import { InputError } from '@shared/base/errors';
import { shelve, type Arrival, type ImportReport } from '@shared/analysis/rosters/library';
import type { StoredRoster } from '@shared/analysis/rosters/stored';
import type { Db } from './database';
import { keepReplaced } from './editions';
import { saveFactions } from './factions';
import type { PackedFaction } from './packed-faction';

/** Anything that the user keeps other than a run. The caller checks the body against the schema of its kind. */
export interface StoredDocument {
  id: number;
  kind: string;
  name: string;
  body: unknown;
  /** ISO 8601, in UTC. */
  updatedAt: string;
}

/** Without an id, it is a new document. */
export type Draft = Pick<StoredDocument, 'kind' | 'name' | 'body'> & { id?: number };

type Row = StoredDocument & { body: string };

const SELECT = 'SELECT id, kind, name, body, updated_at AS updatedAt FROM documents';

const parse = (row: Row): StoredDocument => ({ ...row, body: JSON.parse(row.body) });

export function listDocuments(db: Db, kind: string): StoredDocument[] {
  return db.prepare<[string], Row>(`${SELECT} WHERE kind = ? ORDER BY name COLLATE NOCASE, id`).all(kind).map(parse);
}

export function getDocument(db: Db, id: number): StoredDocument {
  const row = db.prepare<[number], Row>(`${SELECT} WHERE id = ?`).get(id);
  if (!row) throw new InputError(`Document ${id} is no longer in the database`);
  return parse(row);
}

function write(db: Db, { id, kind, name, body }: Draft): StoredDocument {
  const updatedAt = new Date().toISOString();
  // Not `get`, which can return its row before a failure to commit is known.
  const [saved] = db
    .prepare<unknown[], number>(
      `INSERT INTO documents VALUES (?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET name = excluded.name, body = excluded.body, updated_at = excluded.updated_at
       WHERE kind = excluded.kind RETURNING id`,
    )
    .pluck()
    .all(id ?? null, kind, name, JSON.stringify(body), updatedAt);
  if (saved === undefined) throw new InputError(`Document ${id} is not of the kind "${kind}"`);
  return { id: saved, kind, name, body, updatedAt };
}

/** Saving under the id of a deleted document brings it back, which is how a deletion is undone. */
export function saveDocument(db: Db, draft: Draft): StoredDocument {
  const { id, kind, body } = draft;
  const imported = kind === 'roster' && (body as StoredRoster).imported;
  if (!imported || id === undefined) return write(db, draft);
  const work = (): StoredDocument => {
    keepReplaced(db, id, imported);
    return write(db, draft);
  };
  return db.transaction(work).immediate();
}

export type PackedArrival = Omit<Arrival, 'factions'> & { packed?: PackedFaction[] };

/** One transaction, so that a failure stores nothing and no edit slips in between reading and merging. */
export function importRosters(db: Db, arrival: PackedArrival, at = new Date().toISOString()): ImportReport {
  const work = (): ImportReport => ({
    ...shelve(
      listDocuments(db, 'roster') as Saved<'roster'>[],
      arrival,
      (body, id) => saveDocument(db, { id, kind: 'roster', name: body.roster.name, body }).id,
      at,
    ),
    ...(arrival.packed?.length && { factions: saveFactions(db, arrival.packed) }),
  });
  return db.transaction(work).immediate();
}

export function deleteDocument(db: Db, id: number): void {
  db.prepare('DELETE FROM documents WHERE id = ?').run(id);
}
