import { InputError } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { unique } from '../../base/lists';
import { firstFew } from '../../base/words';
import { unzip, type Allowance } from '../../import/archive';
import { jsonCatalogue, newest, xmlCatalogue, type Catalogue } from '../../import/catalogue';
import { gameName } from '../../import/game-system';
import type { JsonFile, Progress } from '../../import/readers';
import { openJson, readJson } from './json';
import { listIn, readLists, type ListFile, type ListOptions } from './lists';
import { isReadable, kindOf, KINDS, type Kind } from '../../import/kinds';
import { readRosterTree } from './roster-file';
import { xmlTree } from '../../import/selections';
import { ForeignFile, megabytes, type Warn, type SourceFile } from '../../import/source';
import { type Reading, type Roster, GAME_ROSTERS } from '../../games/roster';

export { ROSTER_EXTENSIONS } from '../../import/kinds';

/** What the files of one import have given so far. */
interface Batch extends Reading {
  /** Read last and together, because they link to each other. */
  catalogues: Catalogue[];
  /** Read after those, because they add to a catalogue's team. */
  json: JsonFile[];
  listFiles: ListFile[];
  copies: Roster[];
  refusals: { file: string; reason: string; foreign: boolean }[];
}

type Reader = (file: SourceFile, batch: Batch) => void | Promise<void>;

const GAME_READERS = GAME_ROSTERS.map(({ readers }) => readers);
const CATALOGUES = GAME_READERS.flatMap(({ catalogues }) => catalogues ?? []);
const [JSON_FILES] = GAME_READERS.flatMap(({ json }) => json ?? []);

function addCatalogue(opened: Catalogue, batch: Batch): void {
  const { root, system } = opened;
  const known = CATALOGUES.flatMap(({ systems }) => systems);
  if (!known.includes(system)) {
    const game = gameName(system, root.name === 'gameSystem' ? root.attributes.name : undefined);
    throw new ForeignFile(
      `made for ${game}; Critmap reads the catalogues of ${known.map((id) => gameName(id)).join(', ')}`,
    );
  }
  batch.catalogues.push(opened);
}

const catalogue: Reader = (file, batch) => addCatalogue(xmlCatalogue(file), batch);

/** The first game takes any header that looks like a roster's, so the others are asked before it. */
function sheet(kind: Kind): Reader {
  const [first, ...others] = GAME_READERS.flatMap(({ sheets }) => sheets?.[kind] ?? []);
  return alone(async (file, warn) => {
    for (const read of others) {
      try {
        return await read(file, warn);
      } catch (error) {
        if (!(error instanceof ForeignFile)) throw error;
      }
    }
    return first(file, warn);
  });
}

/** For a file that stands on its own. If it is refused, its warnings go with it. */
function alone(read: (file: SourceFile, warn: Warn, batch: Batch) => Roster[] | Promise<Roster[]>): Reader {
  return async (file, batch) => {
    const notes: string[] = [];
    for (const roster of await read(file, (note) => void notes.push(note), batch)) batch.rosters.push(roster);
    for (const note of notes) batch.warnings.push(`${file.name}: ${note}`);
  };
}

/** A reader for each extension. It adds to the batch, or throws an InputError that gives the cause. */
const READERS: Record<Kind, Reader> = {
  ros: alone(({ bytes }, warn) => [readRosterTree(xmlTree(bytes), warn)]),
  json: alone((file, warn, batch) => {
    const data = openJson(file);
    const opened = jsonCatalogue(file.name, data);
    if (opened) {
      addCatalogue(opened, batch);
      return [];
    }
    if (JSON_FILES.accepts(data)) {
      batch.json.push({ name: file.name, data });
      return [];
    }
    const { rosters, own } = readJson(data, warn);
    if (own) batch.copies.push(...rosters);
    return rosters;
  }),
  cat: catalogue,
  gst: catalogue,
  csv: sheet('csv'),
  tsv: sheet('tsv'),
  txt: sheet('txt'),
  xlsx: sheet('xlsx'),
};
/** A repository's zip may hold .catz files, and nothing real goes deeper. */
const ARCHIVE_DEPTH = 2;
const REASONS_SHOWN = 3;

function refuse(batch: Batch, file: string, error: InputError): void {
  batch.refusals.push({ file, reason: error.message, foreign: error instanceof ForeignFile });
}

async function take(file: SourceFile, batch: Batch, allowance: Allowance, depth: number): Promise<void> {
  try {
    if (!isReadable(file.name)) throw new ForeignFile(`not a kind of file that Critmap reads (${KINDS})`);
    if (depth === 0 && file.bytes.length > LIMITS.fileBytes)
      throw new InputError(`larger than the limit of ${megabytes(LIMITS.fileBytes)} a file`);
    const kind = kindOf(file.name);
    if (kind) return await READERS[kind](file, batch);
    if (depth === ARCHIVE_DEPTH) throw new ForeignFile('inside too many other archives; unzip it first');
    const entries = unzip(file.bytes, isReadable, allowance);
    if (entries.length === 0) throw new ForeignFile(`holds no file that Critmap reads (${KINDS})`);
    for (const { name, bytes } of entries)
      await take({ name: `${file.name}/${name}`, bytes }, batch, allowance, depth + 1);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const list = listIn(file, error, (note) => batch.warnings.push(`${file.name}: ${note}`));
    if (list) batch.listFiles.push(list);
    else refuse(batch, file.name, error);
  }
}

const told = ({ file, reason }: Batch['refusals'][number]): string => `${file}: ${reason}`;

/** A line for each reason, since a repository holds dozens of catalogues for other editions. */
function passedOver({ refusals }: Batch): string[] {
  const foreign = refusals.filter((each) => each.foreign);
  return unique(foreign.map(({ reason }) => reason)).map((reason) => {
    const files = unique(foreign.filter((each) => each.reason === reason).map(({ file }) => file));
    return `Passed over ${firstFew(files, REASONS_SHOWN)}: ${reason}`;
  });
}

/** Why nothing was read. Broken files come first, since unrelated ones are seldom the news. */
function refusal({ refusals }: Batch): InputError {
  const reasons = refusals.toSorted((a, b) => Number(a.foreign) - Number(b.foreign)).map(told);
  const more = reasons.length - REASONS_SHOWN;
  return new InputError([...reasons.slice(0, REASONS_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])].join('. '));
}

/**
 * Reads one file, or many that were opened together. Throws an InputError when they give no roster or faction.
 * Otherwise each file that is broken, or of another game or kind, is in the warnings.
 */
export async function readRosters(
  files: SourceFile[],
  { onProgress, ...options }: ListOptions & { onProgress?: Progress } = {},
): Promise<Reading> {
  if (files.length === 0) throw new InputError(`There is no file to read (${KINDS}).`);
  const batch: Batch = { rosters: [], warnings: [], catalogues: [], json: [], listFiles: [], copies: [], refusals: [] };
  for (const file of files) await take(file, batch, { bytes: LIMITS.unzippedBytes }, 0);
  for (const { systems, read } of CATALOGUES) {
    const opened = newest(batch.catalogues.filter(({ system }) => systems.includes(system)));
    read(opened, batch, (file, error) => refuse(batch, file, error), onProgress);
  }
  JSON_FILES.read(batch.json, batch, (file, error) => refuse(batch, file, error));
  readLists(batch.listFiles, batch, (file, error) => refuse(batch, file, error), options);
  if (batch.rosters.length === 0 && !batch.factions) throw refusal(batch);
  const broken = batch.refusals.filter(({ foreign }) => !foreign).map(told);
  return {
    rosters: batch.rosters,
    warnings: unique([...broken, ...passedOver(batch), ...batch.warnings]),
    ...(batch.factions && { factions: batch.factions }),
    ...(batch.revisions && { revisions: batch.revisions }),
    ...(batch.copies.length && { copies: batch.copies }),
    ...(batch.lists && { lists: batch.lists }),
    ...(broken.length && { failed: unique(broken).length }),
  };
}
