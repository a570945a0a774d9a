import { resolve } from 'node:path';
import { built } from '../files/paths';
import { Pool } from '../threads/pool';
import type { StoreTasks } from './store-worker';

/** A database on a thread of its own, because its calls block. They run one at a time, in the order made. */
export class Store extends Pool<StoreTasks> {
  constructor(readonly file: string) {
    super(built('main/store-worker.js'), 1, resolve(file));
  }

  /** Lets the calls already made finish first. */
  async close(): Promise<void> {
    try {
      await this.call('close');
    } finally {
      await this.destroy();
    }
  }
}
