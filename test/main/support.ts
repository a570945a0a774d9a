import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseJob, planOf } from '@shared/analysis/job';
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

export function longSweepFile() {
  const file = scratch('long.json');
  writeFileSync(file, JSON.stringify(LONG_SWEEP));
  return file;
}

export const CLI = 'out/main/cli.js';
export const HOST_NODE = process.env.CRITMAP_TEST_NODE ?? process.execPath;
const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };

/** Runs the built command line. `node` is the command that starts Node, with any wrapper and flags. */
export function critmap(args: string[], input?: string | Buffer, node = [HOST_NODE]) {
  const options = { input, env, encoding: 'utf8', maxBuffer: 1 << 28, timeout: 100_000 } as const;
  return spawnSync(node[0], [...node.slice(1), CLI, ...args], options);
}

/** A copy of a database that a release wrote. The original is never opened, and never written again. */
export function releasedDatabase(name = '1.0.0') {
  const file = scratch();
  copyFileSync(`test/fixtures/databases/${name}.db`, file);
  return file;
}
