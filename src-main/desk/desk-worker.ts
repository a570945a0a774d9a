import { parseJob } from '@shared/job';
import { unique } from '@shared/lists';
import { answer } from '@shared/questions';
import type { Arrival } from '@shared/roster/library';
import { extensionOf } from '@shared/roster/readers/source';
import type { SourceFile } from '@shared/roster/roster';
import { readSources } from '../files/read';
import { prepareJob, type PreparedJob } from '../jobs/prepare';
import { serve } from '../threads/serve';

async function readFiles(files: SourceFile[]): Promise<Arrival> {
  const { readRosters } = await import('@shared/roster/read');
  return { ...(await readRosters(files)), kinds: unique(files.map(({ name }) => extensionOf(name))) };
}

// Whatever the first screen does not need is imported by the task that does.
const tasks = {
  answer,
  prepare: (job: unknown): PreparedJob => prepareJob(parseJob(job)),

  rosterExtensions: async (): Promise<string[]> => [...(await import('@shared/roster/read')).ROSTER_EXTENSIONS],

  readFiles,
  readPaths: async (paths: string[]): Promise<Arrival> => readFiles(await readSources(paths)),
};

export type DeskTasks = typeof tasks;
export default serve(tasks);
