import type { Run } from '@shared/api';
import type { Job } from '@shared/analysis/job';
import { Matrix } from '@shared/analysis/matchup/matrix';
import { modelOf } from '@shared/analysis/matchup/plan';
import { matrixReport } from '@shared/analysis/matchup/report';
import { blockReport, type Block } from '@shared/publish/block';
import { workOut } from '@shared/publish/source';
import { cubeOf } from '@shared/analysis/sweep/cube';
import type { Format } from '@shared/tables/formats';
import { runReport } from '@shared/tables/report';
import { writeWhole } from '../files/write';
import { serve } from '../threads/serve';
import { checkRunFits } from './sheet-size';
import { writeNote } from './write-note';
import { writeReport } from './write-report';

const tasks = {
  writeNote,
  checkRunFits,
  writeBlock: ({ source, look }: Block, format: Format, path: string): Promise<void> =>
    writeWhole(path, writeReport(blockReport(workOut(source), look), format)),

  writeRun(job: Job, run: Run, figures: Float64Array, format: Format, path: string): Promise<void> {
    const report =
      job.kind === 'matchup'
        ? matrixReport(new Matrix(job.matchup, modelOf(job.matchup, job.mapping), figures))
        : runReport(cubeOf(job, figures, true, run.engineVersion));
    return writeWhole(path, writeReport({ ...report, title: run.name }, format));
  },
};

export type ExportTasks = typeof tasks;
export default serve(tasks);
