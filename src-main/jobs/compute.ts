import { availableParallelism } from 'node:os';
import { built } from '../files/paths';
import { Pool } from '../threads/pool';
import type { ComputeTasks } from './compute-worker';
import type { PreparedJob } from './prepare';

export const COMPUTE_WORKER = built('main/compute-worker.js');

/** Each thread has caches of its own, so more than this costs more memory than it saves time. */
export const DEFAULT_WORKERS = Math.min(availableParallelism(), 8);

const BEAT_MS = 100;
const FIRST_CHUNK = 8;
const MAX_GROWTH = 8;
/** Keeps one commit short enough for reads to get a turn. */
const MAX_CHUNK = 16_384;
/** Chunks sent and not yet committed, for each thread: one at work, one queued, and slack for a slow neighbour. */
const WINDOW = 4;

export interface Chunk {
  start: number;
  values: Float64Array;
}

export interface Computation {
  job: Pick<PreparedJob, 'request' | 'cells'>;
  pool: Pool<ComputeTasks>;
  /** How many cells are done already. */
  from: number;
  /** Takes chunks in order and says how many cells are now done, which is more if another process is ahead. */
  commit(chunks: Chunk[]): Promise<number> | number;
  signal?: AbortSignal;
}

interface Flight {
  /** Never rejects, so that a chunk which is no longer awaited can fail unheard. */
  landed: Promise<void>;
  chunk?: Chunk;
  error?: unknown;
}

/** A pool for one job. A small job is not worth starting every thread for. */
export function poolFor(cells: number, workers: number, file = COMPUTE_WORKER): Pool<ComputeTasks> {
  return new Pool(file, Math.max(1, Math.min(workers, Math.ceil(cells / 64))));
}

/** Computes the rest of a job's cells and commits them in order, about ten times a second. */
export async function computeCells({ job, pool, from, commit, signal }: Computation): Promise<void> {
  const ended = new AbortController();
  const unwanted = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal;
  const flights: Flight[] = [];
  let [done, next, size, busy] = [from, from, FIRST_CHUNK, 0];

  const launch = (): void => {
    while (next < job.cells && busy < 2 * pool.threads && flights.length < WINDOW * pool.threads && !unwanted.aborted) {
      // Smaller towards the end, so that the threads finish together.
      const share = Math.max(FIRST_CHUNK, Math.ceil((job.cells - next) / pool.threads));
      const [start, count] = [next, Math.min(size, share, job.cells - next)];
      next += count;
      busy++;
      const flight: Flight = {
        // A signal of its own, because Node warns when many tasks listen to one.
        landed: pool.callUnless(AbortSignal.any([unwanted]), 'compute', job.request, start, count).then(
          ({ values, ms }) => {
            flight.chunk = { start, values };
            size = Math.ceil(Math.min(count * Math.min(BEAT_MS / ms, MAX_GROWTH), MAX_CHUNK));
            busy--;
            launch();
          },
          (error) => void (flight.error = error),
        ),
      };
      flights.push(flight);
    }
  };

  /** The chunks that land within one beat, up to the first that failed. */
  const gather = async (): Promise<Chunk[]> => {
    const due = performance.now() + BEAT_MS;
    const batch: Chunk[] = [];
    launch();
    while (flights.length && batch.length < WINDOW * pool.threads) {
      if (batch.length && !flights[0].chunk && performance.now() > due) break;
      await flights[0].landed;
      const { chunk, error } = flights[0];
      if (!chunk && !batch.length) throw error;
      if (!chunk) break;
      batch.push(chunk);
      flights.shift();
      launch();
    }
    return batch;
  };

  try {
    while (done < job.cells) {
      const batch = await gather();
      unwanted.throwIfAborted();
      done = await commit(batch);
      next = Math.max(next, done);
    }
  } finally {
    ended.abort();
  }
}
