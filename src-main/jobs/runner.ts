import type { Run } from '@shared/api';
import { messageOf } from '@shared/base/errors';
import type { Store } from '../store/store';
import { Pool } from '../threads/pool';
import { COMPUTE_WORKER, computeCells, DEFAULT_WORKERS, poolFor, type Chunk } from './compute';
import type { ComputeOptions, ComputeTasks } from './compute-worker';
import type { PreparedJob } from './prepare';
import { Reuse } from './reuse';

export interface RunnerOptions extends ComputeOptions {
  store: Store;
  /** Checks a stored job again before it is resumed. */
  prepare(job: unknown): Promise<PreparedJob> | PreparedJob;
  /** A run started, advanced or ended. */
  onRun(run: Run): void;
  workers?: number;
  workerFile?: string;
}

interface Active {
  stopper: AbortController;
  ended: Promise<void>;
}

/**
 * Runs jobs (sweeps, studies and matchups) and stores their results. A run is a job's record in the database.
 *
 *   const run = await runner.start(prepareJob(job)); // Returns once the run is recorded; `onRun` reports progress
 *   await runner.finished(run.id);
 *
 * Worker threads compute the cells in chunks (compute.ts), and the store commits them in order, together with the
 * count of cells done. So the first `run.done` cells are always stored, and a run resumes from there after a cancel
 * or a crash.
 *
 * Each run has its own threads, so stopping or losing them affects no other run. Studies share one thread that keeps
 * its caches, and so never wait behind a sweep.
 */
export class Runner {
  private readonly active = new Map<number, Active>();
  private studyPool?: Pool<ComputeTasks>;
  private readonly reuse: Reuse;
  /** Settles once new runs have read what they take from earlier ones, which may then be deleted. */
  private reading?: Promise<void>;

  constructor(private readonly options: RunnerOptions) {
    this.reuse = new Reuse(options.store, options.prepare);
  }

  /** Starts the studies' thread ahead of its first use. */
  warm(): Pool<ComputeTasks> {
    return (this.studyPool ??= new Pool(this.options.workerFile ?? COMPUTE_WORKER));
  }

  /**
   * With `resumes`, a stored run of the same job is carried on, or returned if done, as for every study and matchup.
   * A matchup takes the cells that it shares with the `earlier` runs from them.
   */
  async start(job: PreparedJob, resumes = false, earlier: number[] = []): Promise<Run> {
    const { run, replaced } = await this.options.store.call('startRun', job, resumes || job.kind !== 'sweep');
    for (const old of replaced) if (this.stop(old.id)) this.options.onRun({ ...old, status: 'cancelled' });
    return this.ensureWorking(run, job, earlier);
  }

  async resume(id: number): Promise<Run> {
    const { store, prepare } = this.options;
    const job = await prepare((await store.call('getRun', id)).job);
    return this.ensureWorking(await store.call('reopenRun', id, job), job);
  }

  /** Carries on the runs that were under way when their process last stopped. */
  async resumeInterrupted(): Promise<void> {
    for (const run of await this.options.store.call('listRuns')) {
      if (run.status === 'running') await this.resume(run.id).catch((error) => this.fail(run, error));
    }
  }

  async cancel(id: number): Promise<void> {
    this.stop(id);
    this.options.onRun(await this.options.store.call('endRun', id, 'cancelled', null));
  }

  async delete(id: number): Promise<void> {
    this.stop(id);
    await this.reading;
    await this.options.store.call('deleteRun', id);
    void this.options.store.reclaim();
  }

  /** Settles when this runner stops working on the run, and rejects with the reason if the run failed. */
  async finished(id: number): Promise<void> {
    await this.active.get(id)?.ended;
  }

  /** Stops work but leaves the runs marked as running, for `resumeInterrupted` to carry on. */
  async close(): Promise<void> {
    const endings = [...this.active.values()].map(({ ended }) => ended);
    for (const id of [...this.active.keys()]) this.stop(id);
    const destroyed = this.studyPool?.destroy();
    this.studyPool = undefined;
    await Promise.allSettled([...endings, destroyed]);
  }

  private stop(id: number): boolean {
    this.active.get(id)?.stopper.abort();
    return this.active.delete(id);
  }

  private ensureWorking(run: Run, job: PreparedJob, earlier: number[] = []): Run {
    this.reuse.remember(run, job);
    if (run.status === 'running' && !this.active.has(run.id)) {
      const stopper = new AbortController();
      const ended = this.work(run, job, earlier, stopper.signal);
      this.active.set(run.id, { stopper, ended });
      // The failure is already in the run's record; only `finished` passes it on.
      ended.catch(() => undefined);
    }
    this.options.onRun(run);
    return run;
  }

  private async work(run: Run, job: PreparedJob, earlier: number[], signal: AbortSignal): Promise<void> {
    const { store, onRun, workers = DEFAULT_WORKERS, workerFile, givesWay } = this.options;
    const ownPool = job.kind === 'study' ? undefined : poolFor(job.cells - run.done, workers, workerFile, { givesWay });
    signal.addEventListener('abort', () => void ownPool?.destroy());
    const commit = async (chunks: Chunk[]): Promise<number> => {
      run = await store.call('commitCells', run.id, job.engineVersion, chunks);
      if (signal.aborted) return run.done;
      // Finished, or stopped by another process.
      if (run.status !== 'running') this.stop(run.id);
      onRun(run);
      return run.done;
    };
    try {
      const pool = ownPool ?? this.warm();
      const reading = this.reuse.figuresFor(job, earlier);
      this.reading = Promise.allSettled([this.reading, reading]).then(() => undefined);
      const known = await reading;
      signal.throwIfAborted();
      await computeCells({ job, pool, from: run.done, known, commit, signal });
    } catch (error) {
      if (signal.aborted) return;
      this.stop(run.id);
      await this.fail(run, error);
      throw error;
    }
  }

  private async fail(run: Run, cause: unknown): Promise<void> {
    const error = messageOf(cause);
    // A full disk cannot even record the failure, and the user must still hear of it.
    const unrecorded: Run = { ...run, status: 'failed', error };
    this.options.onRun(await this.options.store.call('endRun', run.id, 'failed', error).catch(() => unrecorded));
  }
}
