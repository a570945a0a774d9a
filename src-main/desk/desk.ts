import { SUPERSEDED } from '@shared/api';
import type { Answer } from '@shared/questions';
import { built } from '../files/paths';
import { Pool } from '../threads/pool';
import type { DeskTasks } from './desk-worker';

/** The thread for short work that the window waits on, so that main never computes. */
export class Desk {
  private readonly pool: Pool<DeskTasks>;
  private readonly latest = new Map<string, AbortController>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(workerFile = built('main/desk-worker.js')) {
    this.pool = new Pool(workerFile);
  }

  readonly call: Pool<DeskTasks>['call'] = (task, ...args) => this.inTurn(() => this.pool.call(task, ...args));

  /** A newer question on the same channel rejects this one at once, and stops it if it is slow. */
  ask(channel: string, question: unknown): Promise<Answer> {
    this.latest.get(channel)?.abort();
    const turn = new AbortController();
    this.latest.set(channel, turn);
    return new Promise<Answer>((resolve, reject) => {
      turn.signal.addEventListener('abort', () => reject(new Error(SUPERSEDED)));
      this.inTurn(() => this.pool.callUnless(turn.signal, 'answer', question)).then(resolve, reject);
    }).finally(() => {
      if (this.latest.get(channel) === turn) this.latest.delete(channel);
    });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  /** Queued here and not in the pool, so that a question which is superseded while it waits never starts. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
