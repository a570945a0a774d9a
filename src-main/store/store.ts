import { resolve } from 'node:path';
import { built } from '../files/paths';
import { Pool } from '../threads/pool';
import type { StoreTasks } from './store-worker';

/** A database on a thread of its own, because its calls block. They run one at a time, in the order made. */
export class Store extends Pool<StoreTasks> {
  constructor(readonly file: string) {
    super(built('main/store-worker.js'), 1, resolve(file));
  }

  /** Gives free space back to the disk, in steps so that other calls get their turn. */
  async reclaim(isLeaving = false): Promise<void> {
    try {
      while (await this.call('reclaim', isLeaving));
    } catch {
      // The file is busy or the disk is full. Nothing is lost, and the next deletion or start tries again.
    }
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

const READ_CELLS = 20_000;

/** Every figure of a run, read in pieces so that other calls get their turn. */
export async function readAllCells(store: Store, { id, cells }: { id: number; cells: number }): Promise<Float64Array> {
  let all = new Float64Array(0);
  for (let start = 0; start < cells; start += READ_CELLS) {
    const count = Math.min(READ_CELLS, cells - start);
    const piece = await store.call('readCells', id, start, count);
    const width = piece.length / count;
    if (start === 0) all = new Float64Array(cells * width);
    all.set(piece, start * width);
  }
  return all;
}
