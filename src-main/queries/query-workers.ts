import { IMPORT_CHANNEL, SUPERSEDED } from '@shared/api';
import type { Answer, LibraryTopic, Question, Topic } from '@shared/questions';
import type { Picks } from '@shared/games/warhammer-40k/lists/unmatched';
import type { SourceFile } from '@shared/import/source';
import { built } from '../files/paths';
import type { PackedArrival } from '../store/documents';
import type { Store } from '../store/store';
import { Pool } from '../threads/pool';
import type { QueryTasks } from './query-worker';

/** These solve one scenario. Every other topic solves many, and can take minutes. */
const SHORT_TOPICS: Topic[] = ['evaluate', 'coach', 'coverCard'];
/** The thread for each topic that reads the unit library. A quick look-up shares the copy that imports use. */
const LIBRARY_TOPICS: Partial<Record<Topic, 'imports' | 'long'>> = {
  libraryArmies: 'long',
  findDatasheets: 'imports',
  openDatasheet: 'imports',
} satisfies Record<LibraryTopic, 'imports' | 'long'>;

const newShare = (): Float32Array => new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT));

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

  /** Without a store, the unit library is empty. */
  constructor(
    private readonly store?: Store,
    workerFile = built('main/query-worker.js'),
  ) {
    this.short = new Queue(workerFile);
    this.long = new Queue(workerFile);
    this.imports = new Queue(workerFile);
    this.short.start();
  }

  readonly call: Pool<QueryTasks>['call'] = (task, ...args) => this.short.add((pool) => pool.call(task, ...args));

  /** Reads files, or all that is at some paths. */
  read(from: { files: SourceFile[]; picks?: Picks } | { paths: string[] }): Promise<PackedArrival> {
    return this.imports
      .add(async (pool) => {
        const share = newShare();
        this.shares.set(IMPORT_CHANNEL, share);
        await this.lendLibrary(pool);
        return 'files' in from
          ? pool.call('readFiles', from.files, share, from.picks)
          : pool.call('readPaths', from.paths, share);
      })
      .finally(() => this.shares.delete(IMPORT_CHANNEL));
  }

  /** Not part of the question, so that a newer question does not throw the reading away with the thread. */
  private async lendLibrary(pool: Pool<QueryTasks>): Promise<void> {
    if (!this.store) return;
    await pool.call('holdFactions', await this.store.call('readFactions', await pool.call('heldDigests')));
  }

  /** A channel is one asker, such as a panel. Its newer question cancels its older one. */
  ask(channel: string, question: Question): Promise<Answer> {
    this.withdraw(channel);
    const turn = new AbortController();
    this.latest.set(channel, turn);
    const share = newShare();
    this.shares.set(channel, share);
    const withLibrary = LIBRARY_TOPICS[question.topic];
    const queue = this[withLibrary ?? (SHORT_TOPICS.includes(question.topic) ? 'short' : 'long')];
    const work = async (pool: Pool<QueryTasks>): Promise<Answer> => {
      if (withLibrary && !turn.signal.aborted) await this.lendLibrary(pool);
      return pool.callUnless(turn.signal, 'answer', question, share);
    };
    return new Promise<Answer>((resolve, reject) => {
      turn.signal.addEventListener('abort', () => reject(new Error(SUPERSEDED)));
      queue.add(work).then(resolve, reject);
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
