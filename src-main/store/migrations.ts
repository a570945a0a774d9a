import { range } from '@shared/base/lists';
import type { Db } from './database';
import { addEntrants } from './release-1/migration';

/** SQL, or a function for what SQL cannot do. */
export type Migration = string | ((db: Db) => void);

const COLUMNS = range(0, 15);

/** Entry N takes a database from version N to N + 1. Once released, an entry never changes. */
export const MIGRATIONS: Migration[] = [
  `
  -- AUTOINCREMENT, so that a process still working on a deleted run can never write into a new one.
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('running', 'done', 'cancelled', 'failed')),
    done INTEGER NOT NULL DEFAULT 0,
    cells INTEGER NOT NULL,
    error TEXT,
    engine_version INTEGER NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ'))
  ) STRICT;

  -- Apart from runs, so that recording progress does not rewrite a large request.
  CREATE TABLE requests (
    run_id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    job TEXT NOT NULL
  ) STRICT;

  CREATE TABLE metrics (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    metric INTEGER NOT NULL,
    key TEXT NOT NULL,
    label TEXT NOT NULL,
    PRIMARY KEY (run_id, metric)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE dimensions (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    dimension INTEGER NOT NULL,
    path TEXT NOT NULL,
    title TEXT NOT NULL,
    size INTEGER NOT NULL,
    stride INTEGER NOT NULL,
    PRIMARY KEY (run_id, dimension)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE dimension_values (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    dimension INTEGER NOT NULL,
    position INTEGER NOT NULL,
    label TEXT NOT NULL,
    value ANY,
    PRIMARY KEY (run_id, dimension, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE cells (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    cell INTEGER NOT NULL,
    ${COLUMNS.map((i) => `m${i} REAL`).join(', ')},
    PRIMARY KEY (run_id, cell)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL CHECK (json_valid(body)),
    updated_at TEXT NOT NULL
  ) STRICT;
  CREATE INDEX documents_by_kind ON documents (kind, name);

  CREATE VIEW cell_figures AS
  SELECT c.run_id, c.cell, m.key AS metric,
    CASE m.metric ${COLUMNS.map((i) => `WHEN ${i} THEN c.m${i}`).join(' ')} END AS value
  FROM cells c JOIN metrics m USING (run_id);

  CREATE VIEW cell_inputs AS
  SELECT c.run_id, c.cell, d.path, v.label, v.value
  FROM cells c
  JOIN dimensions d USING (run_id)
  JOIN dimension_values v
    ON v.run_id = c.run_id AND v.dimension = d.dimension AND v.position = c.cell / d.stride % d.size;
  `,
  addEntrants,
  `
  -- The roster comes last, so that listing the dates does not read it.
  CREATE TABLE editions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    roster_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    imported_at TEXT,
    replaced_at TEXT NOT NULL,
    revision REAL,
    roster TEXT NOT NULL
  ) STRICT;
  CREATE INDEX editions_by_roster ON editions (roster_id);
  `,
  `
  -- The body comes last, so that listing the factions does not read it.
  CREATE TABLE factions (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    revision REAL NOT NULL,
    datasheets INTEGER NOT NULL,
    missing TEXT NOT NULL CHECK (json_valid(missing)),
    digest TEXT NOT NULL,
    body BLOB NOT NULL
  ) STRICT;
  `,
];
