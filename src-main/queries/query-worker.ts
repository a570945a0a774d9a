import { parseJob } from '@shared/analysis/job';
import { unique } from '@shared/base/lists';
import { answer, type Answer } from '@shared/questions';
import type { Picks } from '@shared/games/warhammer-40k/lists/unmatched';
import { extensionOf, type SourceFile } from '@shared/import/source';
import { readSources } from '../files/read';
import { prepareJob, type PreparedJob } from '../jobs/prepare';
import type { PackedArrival } from '../store/documents';
import { pack } from '../store/packed-faction';
import { serve } from '../threads/serve';
import { heldDigests, heldFactions, holdFactions } from './held-library';

/** Opening the files comes before the reader can count them, and 0 would say that nothing has started. */
const STARTED = 0.02;

async function readFiles(files: SourceFile[], share?: Float32Array, picks?: Picks): Promise<PackedArrival> {
  share?.fill(STARTED);
  const { readRosters } = await import('@shared/analysis/rosters/read');
  const { factions = [], ...reading } = await readRosters(files, {
    library: heldFactions(),
    picks,
    onProgress: (done, total) => void share?.fill(done / total),
  });
  return { ...reading, packed: factions.map(pack), kinds: unique(files.map(({ name }) => extensionOf(name))) };
}

// Whatever the first screen does not need is imported by the task that does.
const tasks = {
  answer: (question: unknown, share?: Float32Array): Answer =>
    answer(question, (done) => share?.fill(done), heldFactions()),
  prepare: (job: unknown): PreparedJob => prepareJob(parseJob(job)),

  rosterExtensions: async (): Promise<string[]> => [
    ...(await import('@shared/analysis/rosters/read')).ROSTER_EXTENSIONS,
  ],

  readFiles,
  readPaths: async (paths: string[], share?: Float32Array): Promise<PackedArrival> =>
    readFiles(await readSources(paths), share),

  heldDigests,
  holdFactions,
};

export type QueryTasks = typeof tasks;
export default serve(tasks);
