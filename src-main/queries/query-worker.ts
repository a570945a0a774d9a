import { parseJob } from '@shared/analysis/job';
import { unique } from '@shared/base/lists';
import { answer, type Answer } from '@shared/questions';
import type { Arrival } from '@shared/analysis/rosters/library';
import { extensionOf, type SourceFile } from '@shared/import/source';
import { readSources } from '../files/read';
import { prepareJob, type PreparedJob } from '../jobs/prepare';
import { serve } from '../threads/serve';

async function readFiles(files: SourceFile[]): Promise<Arrival> {
  const { readRosters } = await import('@shared/analysis/rosters/read');
  return { ...(await readRosters(files)), kinds: unique(files.map(({ name }) => extensionOf(name))) };
}

// Whatever the first screen does not need is imported by the task that does.
const tasks = {
  answer: (question: unknown, share?: Float32Array): Answer => answer(question, (done) => share?.fill(done)),
  prepare: (job: unknown): PreparedJob => prepareJob(parseJob(job)),

  rosterExtensions: async (): Promise<string[]> => [
    ...(await import('@shared/analysis/rosters/read')).ROSTER_EXTENSIONS,
  ],

  readFiles,
  readPaths: async (paths: string[]): Promise<Arrival> => readFiles(await readSources(paths)),
};

export type QueryTasks = typeof tasks;
export default serve(tasks);
