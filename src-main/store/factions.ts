import type { FactionSummary, ImportedFaction } from '@shared/analysis/rosters/library';
import type { Db } from './database';
import type { PackedFaction } from './packed-faction';

/** A stored faction, without its body if the asker has it already. */
export type Lent = Pick<PackedFaction, 'digest'> & { body: Uint8Array | null };

const ORDER = 'ORDER BY name COLLATE NOCASE, id';

export function listFactions(db: Db): FactionSummary[] {
  return db
    .prepare<[], Omit<FactionSummary, 'missing'> & { missing: string }>(
      `SELECT id, name, revision, datasheets, missing FROM factions ${ORDER}`,
    )
    .all()
    .map((row) => ({ ...row, missing: JSON.parse(row.missing) }));
}

/** Every faction. `held` are the digests of those that need not be read again. */
export function readFactions(db: Db, held: string[]): Lent[] {
  return db
    .prepare<[string], Lent>(
      `SELECT digest, iif(digest IN (SELECT value FROM json_each(?)), NULL, body) AS body FROM factions ${ORDER}`,
    )
    .all(JSON.stringify(held));
}

/** Each takes the place of its earlier import, unless it lacks a catalogue which that one had. */
export function saveFactions(db: Db, arrived: PackedFaction[]): ImportedFaction[] {
  const stored = new Map(listFactions(db).map((faction) => [faction.id, faction]));
  const digestOf = db.prepare<[string], string>('SELECT digest FROM factions WHERE id = ?').pluck();
  const replace = db.prepare(
    'REPLACE INTO factions VALUES (:id, :name, :revision, :datasheets, :missing, :digest, :body)',
  );
  return arrived.map(({ digest, body, ...faction }) => {
    const earlier = stored.get(faction.id);
    if (digestOf.get(faction.id) === digest) return { ...faction, outcome: 'unchanged' };
    if (earlier && faction.missing.length > earlier.missing.length) return { ...faction, outcome: 'set aside' };
    replace.run({ ...faction, missing: JSON.stringify(faction.missing), digest, body });
    const newer = earlier && earlier.revision > faction.revision ? { replacedRevision: earlier.revision } : {};
    return { ...faction, outcome: earlier ? 'updated' : 'new', ...newer };
  });
}

export function deleteFactions(db: Db, ids: string[]): void {
  db.prepare('DELETE FROM factions WHERE id IN (SELECT value FROM json_each(?))').run(JSON.stringify(ids));
}
