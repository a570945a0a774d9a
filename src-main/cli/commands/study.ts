import { InputError } from '@shared/base/errors';
import { parseSweepJob } from '@shared/analysis/job';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { STUDIES, studyList, studyReport, studySweep } from '@shared/analysis/studies';
import type { OutputOptions, RunOptions } from '../options';
import { outputTo } from '../output';
import { runJob } from '../run-job';

export default async function study(name: string | undefined, options: OutputOptions & RunOptions): Promise<void> {
  const write = outputTo(options);
  if (name === undefined) return write(studyList());
  const chosen = STUDIES.find(({ id }) => id === name);
  if (!chosen) throw new InputError(`"${name}" is not a study; allowed: ${STUDIES.map(({ id }) => id).join(', ')}`);
  const sweep = studySweep(chosen);
  // As a sweep, so that the app lists it if it is stored.
  const job = parseSweepJob(sweep);
  await write(studyReport(chosen, cubeOf(job, await runJob(job, options))));
}
