import { within } from '@shared/base/errors';
import { parseSweepJob } from '@shared/analysis/job';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { runReport } from '@shared/tables/report';
import { parseJson } from '@shared/base/check';
import { sweepWarning } from '@shared/model/over-budget';
import { sweepNotes } from '@shared/analysis/sweep/plan';
import { readText } from '../input';
import type { OutputOptions, RunOptions } from '../options';
import { outputTo } from '../output';
import { warn } from '../print';
import { runJob } from '../run-job';

export default async function sweep(file: string, options: OutputOptions & RunOptions): Promise<void> {
  const write = outputTo(options);
  const { name, text } = await readText(file);
  const job = within(name, () => parseSweepJob(parseJson(text)));
  warn(sweepNotes(job.sweep).map((name) => `"${name}" is not modelled`));
  const cube = cubeOf(job, await runJob(job, options));
  await write(runReport(cube));
  warn([sweepWarning(cube)].filter(Boolean));
}
