import { z } from 'zod';
import { addressSchema, documentKind, type Saved } from './documents';
import type { KeptEdition } from './analysis/changes/history';
import type { Roster } from './games/roster';
import type { Job, MatchupJob } from './analysis/job';
import type { FactionSummary, ImportReport } from './analysis/rosters/library';
import { nameSchema } from './base/check';
import type { Pack } from './games/kill-team/teams/schema';
import { picksSchema } from './games/warhammer-40k/lists/unmatched';
import type { Answer, Question } from './questions';
import { exportSchema } from './publish/export';

export type RunStatus = 'running' | 'done' | 'cancelled' | 'failed';

export interface Run {
  id: number;
  kind: Job['kind'];
  name: string;
  status: RunStatus;
  /** Cells are stored in order, so the first `done` are the finished ones. */
  done: number;
  cells: number;
  /** Why it failed. */
  error: string | null;
  engineVersion: number;
  /** ISO 8601, in UTC. */
  createdAt: string;
}

export interface Progress {
  bytes: number;
  /** Null when the server does not say. */
  total: number | null;
}

export const SCREENS = ['Studies', 'Calculator', 'Sweeps', 'Matchups', 'Plan', 'Rosters', 'Notes', 'Rules'] as const;
export type Screen = (typeof SCREENS)[number];

const id = z.int().positive();
const none = z.undefined();
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'bytes');

interface Call<S extends z.ZodType, Out> {
  input: S;
  output?: Out;
}

const call =
  <Out = void>() =>
  <S extends z.ZodType>(input: S): Call<S, Out> => ({ input });

/** Checked in full by the worker that takes it, because that can be slow. */
const later = <T>(): z.ZodType<T, T> =>
  z.custom<T>((value) => typeof value === 'object' && value !== null, 'an object');

/** Every call that the window can make. Main checks each payload against its schema. */
export const CALLS = {
  /** A study or a matchup that is already stored is given back, or carried on. A new study replaces its namesakes. */
  startRun: call<Run>()(later<Job>()),
  /** The same for a matchup, which solves only the cells that none of the `earlier` runs has. */
  startMatchup: call<Run>()(z.strictObject({ job: later<MatchupJob>(), earlier: z.array(id).max(2) })),
  /** Newest first, without studies. */
  listRuns: call<Run[]>()(none),
  getRun: call<{ run: Run; job: Job }>()(z.strictObject({ id })),
  cancelRun: call()(z.strictObject({ id })),
  /** Carries on a cancelled or failed run. One from an older engine starts again from its first cell. */
  resumeRun: call()(z.strictObject({ id })),
  renameRun: call()(z.strictObject({ id, name: nameSchema })),
  deleteRun: call()(z.strictObject({ id })),
  /** The metrics of the cells at the kept positions of each dimension, in cell order. NaN where not yet computed. */
  readRun: call<Float64Array>()(z.strictObject({ id, keep: z.array(z.array(z.int().min(0)).min(1)) })),

  /** Answered off the main thread. A newer question on the same `channel` supersedes one that is still unanswered. */
  ask: call<Answer>()(z.strictObject({ channel: z.string().max(40), question: later<Question>() })),
  /** The share of a channel's unanswered question that is done. 0 if its topic does not say. */
  progressOf: call<number>()(z.strictObject({ channel: z.string().max(40) })),
  /** Stops work on a channel's unanswered question. */
  withdraw: call()(z.strictObject({ channel: z.string().max(40) })),

  listDocuments: call<Saved[]>()(z.strictObject({ kind: documentKind })),
  /** Gives the id. Without one, it is a new document. The body is checked against the schema of its kind. */
  saveDocument: call<number>()(
    z.strictObject({ kind: documentKind, id: id.optional(), name: nameSchema, body: z.unknown() }),
  ),
  deleteDocument: call()(z.strictObject({ id })),

  /** Asks where to save, suggesting `name`. Gives the file's name, or null when the dialog is dismissed. */
  saveFile: call<string | null>()(
    z.strictObject({ name: z.string().min(1).max(255), content: z.union([z.string(), bytes]) }),
  ),

  /** The same, for what main works out and writes itself. */
  saveExport: call<string | null>()(z.strictObject({ name: z.string(), request: exportSchema })),
  /** Asks for a note's source or a file of effects, and gives its text. Null when the dialog is dismissed. */
  openText: call<string | null>()(z.strictObject({ kind: z.enum(['md', 'json']) })),

  /** Without the dot. */
  rosterExtensions: call<string[]>()(none),
  /** Asks for files or a folder with the system's dialog, and stores what they hold. Null when it is dismissed. */
  openRosters: call<ImportReport | null>()(z.strictObject({ folder: z.boolean() })),
  /** Asks for a pack of team rules, and checks it. Null when the dialog is dismissed. */
  openPack: call<Pack | null>()(none),
  /** Stores what was dropped or pasted. The window sends bytes, because it may not name a path to read. */
  importRosters: call<ImportReport>()(
    z.strictObject({
      files: z.array(z.strictObject({ name: z.string().max(1000), bytes })),
      /** For a stored roster's list, which is read again with the names that the user picked. */
      again: z.strictObject({ rosterId: id, picks: picksSchema }).optional(),
    }),
  ),
  /** Fetches a zip of catalogues and stores what it holds. The report calls it `name`. Null when it is cancelled. */
  downloadCatalogues: call<ImportReport | null>()(z.strictObject({ name: nameSchema, address: addressSchema })),
  cancelDownload: call()(none),
  /** The earlier imports that are kept of every roster, oldest first. */
  listEditions: call<KeptEdition[]>()(none),
  readEditions: call<Roster[]>()(z.strictObject({ ids: z.array(id) })),

  /** The factions of the unit library, by name. Their datasheets are reached through questions. */
  listFactions: call<FactionSummary[]>()(none),
  deleteFactions: call()(z.strictObject({ ids: z.array(z.string()) })),
};

export interface Events {
  /** A run started, advanced, ended or was renamed. */
  run: Run;
  /** A native menu item was chosen. */
  menu: Screen | 'import' | 'search';
  download: Progress;
}

export type CallName = keyof typeof CALLS;
export type Input<N extends CallName> = z.output<(typeof CALLS)[N]['input']>;
export type Output<N extends CallName> = (typeof CALLS)[N] extends Call<z.ZodType, infer Out> ? Out : never;

/**
 * These carry a job, which may hold every roster. Electron copies objects field by field, twice, while the window waits,
 * so they are sent as JSON text, and are then answered in it.
 */
export const TEXT_CALLS: CallName[] = ['startMatchup', 'getRun'];

/** Errors cross as plain text, because Electron would wrap a thrown one in words of its own. */
export type Reply<T> = { value: T } | { error: string };

/** `progressOf` this channel is how much of an import has been read. */
export const IMPORT_CHANNEL = 'import';

export const SUPERSEDED = 'A newer question took its place.';

/** What the preload script puts at `window.critmap`. */
export type Bridge = { [N in CallName]: (input: Input<N>) => Promise<Reply<Output<N>>> } & {
  onRun(listener: (run: Events['run']) => void): void;
  onDownload(listener: (progress: Events['download']) => void): void;
  onMenu(listener: (item: Events['menu']) => void): void;
};
