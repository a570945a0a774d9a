import { SUPERSEDED } from '@shared/api';
import type { Answer, Question, Topic } from '@shared/questions';
import { built } from '../files/paths';
import { Pool } from '../threads/pool';
import type { QueryTasks } from './query-worker';

/** These solve one scenario. Every other topic solves many, and can take minutes. */
const SHORT_TOPICS: Topic[] = ['evaluate', 'coach', 'coverCard'];
const IMPORTS: (keyof QueryTasks)[] = ['readFiles', 'readPaths'];

/** A thread and the work that waits for it. */
class Queue {
  private pool?: Pool<QueryTasks>;
  private last: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly workerFile: string) {}

  start(): Pool<QueryTasks> {
    if (this.closed) throw new Error('Critmap is closing');
    return (this.pool ??= new Pool(this.workerFile));
  }

  /** Queued here and not in the pool, so that a question which is dropped while it waits never starts. */
  add<T>(work: (pool: Pool<QueryTasks>) => Promise<T>): Promise<T> {
    const result = this.last.then(() => work(this.start()));
    this.last = result.catch(() => undefined);
    return result;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }
}

/** Work that the window waits on. Long questions and imports have a thread each, so that they hold up no short work. */
export class QueryWorkers {
  private readonly short: Queue;
  private readonly long: Queue;
  private readonly imports: Queue;
  private readonly latest = new Map<string, AbortController>();
  /** In memory shared with the worker, which is too busy to be asked. */
  private readonly shares = new Map<string, Float32Array>();

  constructor(workerFile = built('main/query-worker.js')) {
    this.short = new Queue(workerFile);
    this.long = new Queue(workerFile);
    this.imports = new Queue(workerFile);
    this.short.start();
  }

  readonly call: Pool<QueryTasks>['call'] = (task, ...args) =>
    (IMPORTS.includes(task) ? this.imports : this.short).add((pool) => pool.call(task, ...args));

  /** A channel is one asker, such as a panel. Its newer question cancels its older one. */
  ask(channel: string, question: Question): Promise<Answer> {
    this.withdraw(channel);
    const turn = new AbortController();
    this.latest.set(channel, turn);
    const share = new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT));
    this.shares.set(channel, share);
    const queue = SHORT_TOPICS.includes(question.topic) ? this.short : this.long;
    return new Promise<Answer>((resolve, reject) => {
      turn.signal.addEventListener('abort', () => reject(new Error(SUPERSEDED)));
      queue.add((pool) => pool.callUnless(turn.signal, 'answer', question, share)).then(resolve, reject);
    }).finally(() => {
      if (this.latest.get(channel) !== turn) return;
      this.latest.delete(channel);
      this.shares.delete(channel);
    });
  }

  progressOf(channel: string): number {
    return this.shares.get(channel)?.[0] ?? 0;
  }

  /** Rejects a channel's unanswered question at once, and stops it if it is slow. */
  withdraw(channel: string): void {
    this.latest.get(channel)?.abort();
  }

  async close(): Promise<void> {
    await Promise.all([this.short, this.long, this.imports].map((queue) => queue.close()));
  }
}
