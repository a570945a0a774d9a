import { parseJob } from '@shared/job';
import { answer } from '@shared/questions';
import type { Reading, SourceFile } from '@shared/roster/roster';
import { readSource } from '../files/read';
import { prepareJob, type PreparedJob } from '../jobs/prepare';
import { serve } from '../threads/serve';

// Whatever the first screen does not need is imported by the task that does.
const tasks = {
  answer,
  prepare: (job: unknown): PreparedJob => prepareJob(parseJob(job)),

  rosterExtensions: async (): Promise<string[]> => [...(await import('@shared/roster/read')).ROSTER_EXTENSIONS],

  async readRosters(paths: string[]): Promise<Reading> {
    const { readRosters } = await import('@shared/roster/read');
    const files: SourceFile[] = [];
    for (const path of paths) files.push(await readSource(path));
    return readRosters(files);
  },
};

export type DeskTasks = typeof tasks;
export default serve(tasks);
