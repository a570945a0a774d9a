import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseJob, planOf } from '@shared/job';
import { prepareJob, type PreparedJob } from '../../src-main/jobs/prepare';

export const SWEEP_FILE = 'test/fixtures/cover-sweep.json';
export const SWEEP = JSON.parse(readFileSync(SWEEP_FILE, 'utf8'));

/** Many chunks long, so that it can be stopped part way. */
export const LONG_SWEEP = {
  ...SWEEP,
  axes: [...SWEEP.axes, { path: 'attacker.damage.0', from: 1, to: 8 }, { path: 'defender.wounds', from: 1, to: 60 }],
};

/** Stands in for a worker whose task hangs, or whose thread dies, when its input says so. */
export const FAULTY_WORKER = join(import.meta.dirname, 'faulty-worker.mjs');

export const prepare = (job: unknown) => prepareJob(parseJob(job));
export const jobOf = (sweep = SWEEP, kind = 'sweep') => prepare({ kind, sweep });
export const figuresOf = (job: PreparedJob) => planOf(JSON.parse(job.request)).compute(0, job.cells);

/** A path in a folder that is removed after the test. */
export function scratch(name = 'test.db') {
  const folder = mkdtempSync(join(tmpdir(), 'critmap-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
