import { Piscina } from 'piscina';
import { InputError, messageOf } from '@shared/base/errors';
import type { Outcome, Request, Tasks } from './serve';

/** About what a new thread with cold caches costs, so shorter work is cheaper to finish than to kill. */
const GRACE_MS = 300;

/**
 * Piscina tries `require` on a worker file before `import`. Node aborts the whole process if a thread is killed while
 * `require` loads an ES module, so this makes that attempt fail at once.
 */
const IMPORT_ONLY = ['--no-experimental-require-module'];

type Result<F extends Tasks[string]> = Promise<Awaited<ReturnType<F>>>;

/**
 * Worker threads that run the functions of one worker file, called by name and with their types checked.
 *
 *   // In the worker file:
 *   const tasks = { add: (a: number, b: number) => a + b };
 *   export default serve(tasks);
 *   // In the caller:
 *   await new Pool<typeof tasks>(workerFile).call('add', 1, 2); // 3
 *
 * Calls start in the order made. An InputError in a task reaches the caller as an InputError. If a thread dies, its
 * call is rejected and the thread is replaced.
 */
export class Pool<T extends Tasks> {
  private readonly piscina: Piscina<Request, Outcome>;
  private readonly waiting = new Set<(error: unknown) => void>();

  constructor(
    filename: string,
    readonly threads = 1,
    workerData?: unknown,
  ) {
    this.piscina = new Piscina({
      filename,
      workerData,
      execArgv: IMPORT_ONLY,
      minThreads: threads,
      maxThreads: threads,
      stricterFIFO: true,
      atomics: 'disabled',
      recordTiming: false,
    });
    // A thread that cannot start would otherwise leave its callers waiting for ever.
    this.piscina.on('error', (error) => this.waiting.forEach((reject) => reject(error)));
  }

  call<K extends keyof T & string>(task: K, ...args: Parameters<T[K]>): Result<T[K]> {
    return this.send({ task, args }) as Result<T[K]>;
  }

  /** Like `call`, but once `cancelled` aborts, a task that outlasts the grace period is killed with its thread. */
  async callUnless<K extends keyof T & string>(
    cancelled: AbortSignal,
    task: K,
    ...args: Parameters<T[K]>
  ): Result<T[K]> {
    cancelled.throwIfAborted();
    const killer = new AbortController();
    const kill = (): void => killer.abort();
    const timer = setTimeout(() => (cancelled.aborted ? kill() : cancelled.addEventListener('abort', kill)), GRACE_MS);
    try {
      return await (this.send({ task, args }, killer.signal) as Result<T[K]>);
    } finally {
      clearTimeout(timer);
      cancelled.removeEventListener('abort', kill);
    }
  }

  /** Stops every thread at once, whatever it is doing. */
  destroy(): Promise<void> {
    return this.piscina.destroy();
  }

  private async send(request: Request, signal?: AbortSignal): Promise<unknown> {
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      this.waiting.add(reject);
      this.piscina
        .run(request, { signal })
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    }).catch((error) => {
      throw new Error(`A worker thread stopped (${messageOf(error)})`, { cause: error });
    });
    if ('value' in outcome) return outcome.value;
    throw outcome.badInput ? new InputError(outcome.error) : new Error(outcome.error);
  }
}
