import { hash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { built } from '../files/paths';
import { Pool } from '../threads/pool';
import type { ComputeOptions, ComputeTasks, SharedJob } from './compute-worker';
import type { PreparedJob } from './prepare';

export const COMPUTE_WORKER = built('main/compute-worker.js');

/** Each thread has caches of its own, so more than this costs more memory than it saves time. */
export const DEFAULT_WORKERS = Math.min(availableParallelism(), 8);

/** How often results are committed. Chunks are sized to take about this long to compute. */
const COMMIT_INTERVAL_MS = 100;
/** In cells. Small, because nothing is yet known of how long a cell takes. */
const FIRST_CHUNK = 8;
/** A chunk is at most this many times the size of the one that was last timed. */
const MAX_GROWTH = 8;
/** Keeps one commit short enough for reads to get a turn. */
const MAX_CHUNK = 16_384;
/** Chunks sent and not yet committed, for each thread: one at work, one queued, and slack for a slow neighbour. */
const PENDING_PER_THREAD = 4;

/** The results of consecutive cells from `start`. */
export interface Chunk {
  start: number;
  values: Float64Array;
}

export interface Computation {
  job: Pick<PreparedJob, 'request' | 'cells'>;
  pool: Pool<ComputeTasks>;
  /** How many cells are done already. */
  from: number;
  /** Every figure of the job, with NaN for the cells that are still to be solved. */
  known?: Float64Array;
  /** Takes chunks in order and says how many cells are now done, which is more if another process is ahead. */
  commit(chunks: Chunk[]): Promise<number> | number;
  signal?: AbortSignal;
}

interface PendingChunk {
  /** Never rejects, so a chunk that fails after the job has ended causes no unhandled rejection. */
  settled: Promise<void>;
  chunk?: Chunk;
  error?: unknown;
}

/** A small job is not worth starting every thread for. */
export const threadsFor = (cells: number, workers: number): number =>
  Math.max(1, Math.min(workers, Math.ceil(cells / 64)));

/** A pool for one job. */
export function poolFor(
  cells: number,
  workers: number,
  file = COMPUTE_WORKER,
  options?: ComputeOptions,
): Pool<ComputeTasks> {
  return new Pool(file, threadsFor(cells, workers), options);
}

function shared(request: string): SharedJob {
  const json = new SharedArrayBuffer(Buffer.byteLength(request));
  Buffer.from(json).write(request);
  return { id: hash('sha256', request), json };
}

/** Computes the rest of a job's cells and commits them in order, about ten times a second. */
export async function computeCells({ job, pool, from, known, commit, signal }: Computation): Promise<void> {
  const request = shared(job.request);
  const ended = new AbortController();
  const cancelled = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal;
  const pending: PendingChunk[] = [];
  let [done, next, size, busy] = [from, from, FIRST_CHUNK, 0];

  const width = known ? known.length / job.cells : 0;

  /** Only cells to solve count towards its size, or it would grow over known ones and then meet new rows whole. */
  const chunkAt = (start: number, most: number): { count: number; unsolved: number } => {
    let [count, unsolved] = [0, 0];
    for (; unsolved < most && count < MAX_CHUNK && start + count < job.cells; count++)
      if (!known || Number.isNaN(known[(start + count) * width])) unsolved++;
    return { count, unsolved };
  };

  const sendChunks = (): void => {
    while (
      next < job.cells &&
      busy < 2 * pool.threads &&
      pending.length < PENDING_PER_THREAD * pool.threads &&
      !cancelled.aborted
    ) {
      // Smaller towards the end, so that the threads finish together.
      const share = Math.max(FIRST_CHUNK, Math.ceil((job.cells - next) / pool.threads));
      const start = next;
      const { count, unsolved } = chunkAt(start, Math.min(size, share));
      const given = known?.slice(start * width, (start + count) * width);
      next += count;
      busy++;
      const entry: PendingChunk = {
        // A signal of its own, because Node warns when many tasks listen to one.
        settled: pool.callUnless(AbortSignal.any([cancelled]), 'compute', request, start, count, given).then(
          ({ values, ms }) => {
            entry.chunk = { start, values };
            if (unsolved)
              size = Math.ceil(Math.min(unsolved * Math.min(COMMIT_INTERVAL_MS / ms, MAX_GROWTH), MAX_CHUNK));
            busy--;
            sendChunks();
          },
          (error) => void (entry.error = error),
        ),
      };
      pending.push(entry);
    }
  };

  /** The chunks that finish, in order, within one commit interval. It stops before the first that failed. */
  const nextBatch = async (): Promise<Chunk[]> => {
    const due = performance.now() + COMMIT_INTERVAL_MS;
    const batch: Chunk[] = [];
    sendChunks();
    while (pending.length && batch.length < PENDING_PER_THREAD * pool.threads) {
      if (batch.length && !pending[0].chunk && performance.now() > due) break;
      await pending[0].settled;
      const { chunk, error } = pending[0];
      if (!chunk && !batch.length) throw error;
      if (!chunk) break;
      batch.push(chunk);
      pending.shift();
      sendChunks();
    }
    return batch;
  };

  try {
    while (done < job.cells) {
      const batch = await nextBatch();
      cancelled.throwIfAborted();
      done = await commit(batch);
      next = Math.max(next, done);
    }
  } finally {
    ended.abort();
  }
}
