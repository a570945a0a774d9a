import { hash } from 'node:crypto';
import type { Run } from '@shared/api';
import { range } from '@shared/base/lists';
import type { MatchupModel } from '@shared/games/matchups';
import type { Store } from '../store/store';
import type { PreparedJob } from './prepare';

/** Two cells of any two matchups have the same figures if their rows, their columns and `shared` have the same keys. */
export interface CellKeys {
  shared: string;
  rows: string[];
  columns: string[];
}

const keyOf = (data: unknown): string => hash('sha256', JSON.stringify(data), 'base64');

export function cellKeysOf({ inputs, stored }: MatchupModel, game: string): CellKeys {
  return {
    shared: keyOf([game, stored.map(({ key }) => key), inputs.shared]),
    rows: inputs.rows.map(keyOf),
    columns: inputs.columns.map(keyOf),
  };
}

/** For each key, its place among `others`, or -1. */
function placesAmong(keys: string[], others: string[]): number[] {
  const places = new Map(others.map((key, place) => [key, place]));
  return keys.map((key) => places.get(key) ?? -1);
}

/** Cells in one read, so that other calls get their turn. */
const READ_CELLS = 20_000;
/** Working out the keys of a run this many times larger than the new one takes longer than its cells would save. */
const TOO_LARGE = 50;
const MOST_REMEMBERED = 20;

/** With its date, because a restored database has other runs under the same ids. */
const labelOf = ({ id, createdAt }: Run): string => `${id} ${createdAt}`;

/** Finds the cells of a new matchup that stored ones have solved already. */
export class Reuse {
  /** Keys are not stored, and take as long to work out as a job does to check. */
  private readonly remembered = new Map<string, CellKeys>();

  constructor(
    private readonly store: Pick<Store, 'call'>,
    private readonly prepare: (job: unknown) => Promise<PreparedJob> | PreparedJob,
  ) {}

  remember(run: Run, { keys }: PreparedJob): void {
    if (keys) this.remembered.set(labelOf(run), keys);
    if (this.remembered.size > MOST_REMEMBERED) this.remembered.delete(this.remembered.keys().next().value!);
  }

  /** Every figure of the job, NaN where none of the `earlier` runs has it. Undefined if none of them can have any. */
  async figuresFor(job: PreparedJob, earlier: number[]): Promise<Float64Array | undefined> {
    if (!job.keys || !earlier.length) return undefined;
    const runs = (await this.store.call('listRuns')).filter(
      ({ id, kind, done, engineVersion }) =>
        earlier.includes(id) && kind === job.kind && done > 0 && engineVersion === job.engineVersion,
    );
    let known: Float64Array | undefined;
    for (const run of runs) {
      try {
        const keys = await this.keysOf(run, job);
        if (keys?.shared !== job.keys.shared) continue;
        known ??= new Float64Array(job.cells * job.metrics.length).fill(NaN);
        await this.copy(run, keys, known, job.keys, job.metrics.length);
      } catch {
        // It was deleted meanwhile, or cannot be read. Its cells are solved again.
      }
    }
    return known;
  }

  private async keysOf(run: Run, { cells }: PreparedJob): Promise<CellKeys | undefined> {
    if (!this.remembered.has(labelOf(run)) && run.cells < TOO_LARGE * cells)
      this.remember(run, await this.prepare((await this.store.call('getRun', run.id)).job));
    return this.remembered.get(labelOf(run));
  }

  private async copy(run: Run, from: CellKeys, known: Float64Array, to: CellKeys, width: number): Promise<void> {
    const [rows, columns] = [placesAmong(to.rows, from.rows), placesAmong(to.columns, from.columns)];
    const found = columns.some((place) => place >= 0) ? [...rows.keys()].filter((row) => rows[row] >= 0) : [];
    const everyColumn = range(0, from.columns.length - 1);
    const size = Math.ceil(READ_CELLS / everyColumn.length);
    for (let first = 0; first < found.length; first += size) {
      const band = found.slice(first, first + size);
      const read = await this.store.call('readRun', run.id, [band.map((row) => rows[row]), everyColumn]);
      band.forEach((row, i) =>
        columns.forEach((place, column) => {
          const at = (i * everyColumn.length + place) * width;
          if (place < 0 || Number.isNaN(read[at])) return;
          for (let m = 0; m < width; m++) known[(row * columns.length + column) * width + m] = read[at + m];
        }),
      );
    }
  }
}
