import { setImmediate } from 'node:timers/promises';
import type { Run } from '@shared/api';
import { parseJob, planOf, type Job } from '@shared/analysis/job';
import { outdatedWarning } from '@shared/model/caption';
import { checkRunFits } from '../export/sheet-size';
import { tidyIfStopped } from '../files/partial';
import type { Plan } from '@shared/model/plan';
import { computeCells, DEFAULT_WORKERS, poolFor, threadsFor, type Chunk } from '../jobs/compute';
import { prepareJob, type PreparedJob } from '../jobs/prepare';
import { Runner } from '../jobs/runner';
import { readAllCells, Store } from '../store/store';
import type { OutputOptions, RunOptions } from './options';
import { withProgress, type Progress } from './progress';

const PROGRESS_MS = 100;

/** A lone worker would only load the engine and read the job again while this thread waited. */
async function inThisThread(plan: Plan, progress: Progress): Promise<Float64Array> {
  const { cells, metrics } = plan;
  const all = new Float64Array(cells * metrics.length);
  const step = Math.ceil(cells / 1000);
  let due = performance.now() + PROGRESS_MS;
  for (let done = 0; done < cells; done += step) {
    all.set(plan.compute(done, Math.min(step, cells - done), 'skip'), done * metrics.length);
    if (performance.now() < due) continue;
    progress(Math.min(cells, done + step));
    await setImmediate();
    due = performance.now() + PROGRESS_MS;
  }
  return all;
}

async function inPool(job: PreparedJob, workers: number, progress: Progress): Promise<Float64Array> {
  const width = job.metrics.length;
  const all = new Float64Array(job.cells * width);
  let done = 0;
  const commit = (chunks: Chunk[]): number => {
    for (const { start, values } of chunks) {
      all.set(values, start * width);
      done = start + values.length / width;
    }
    progress(done);
    return done;
  };
  const pool = poolFor(job.cells, workers);
  await computeCells({ job, pool, from: 0, commit }).finally(() => pool.destroy());
  return all;
}

async function stored(job: PreparedJob, workers: number, progress: Progress, file: string): Promise<Float64Array> {
  const store = new Store(file);
  const onRun = (run: Run): void => progress(run.done);
  const runner = new Runner({ store, workers, onRun, prepare: (input) => prepareJob(parseJob(input)) });
  try {
    // An older file is copied before it is brought up to date.
    await tidyIfStopped(file, () => store.call('open'));
    for (const old of await store.call('outdatedRunsOf', job)) {
      const warning = outdatedWarning(old.engineVersion, `Run ${old.id} in ${file}`);
      console.error(`${warning} None of its cells is used here. Recompute or delete it in the app.`);
    }
    const { id, done, cells } = await runner.start(job, true);
    if (done === cells) console.error(`Using the finished run in ${file}`);
    else if (done) console.error(`Resuming at cell ${done.toLocaleString('en')} of ${cells.toLocaleString('en')}`);
    await runner.finished(id);
    const { run } = await store.call('getRun', id);
    if (run.status !== 'done')
      throw new Error(run.error ?? 'The run was cancelled in the app. Run this again to resume it.');
    return await readAllCells(store, run);
  } finally {
    await runner.close();
    await store.close();
  }
}

/** Every figure of a job that has been parsed, with a progress bar if stderr is a terminal. */
export async function runJob(job: Job, options: RunOptions & OutputOptions): Promise<Float64Array> {
  const { workers = DEFAULT_WORKERS, db, format } = options;
  checkRunFits(job, format);
  const plan = planOf(job);
  return withProgress(plan.cells, '{value} of {total} cells, {eta_formatted} left', (progress) => {
    if (db) return stored(prepareJob(job), workers, progress, db);
    return threadsFor(plan.cells, workers) > 1
      ? inPool(prepareJob(job), workers, progress)
      : inThisThread(plan, progress);
  });
}
