import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OBEYING_PERMISSIONS, SPOILT, withRoomFor } from '../conditions';
import { CLI, critmap, longSweepFile, releasedDatabase, scratch, SWEEP_FILE } from '../support';

/** On the tests' own Node, which opens databases without starting a second process. */
const sweepInto = (file: string, wrapper: string[] = [], sweep = SWEEP_FILE) =>
  critmap(['sweep', sweep, '--format', 'csv', '--db', file], undefined, [...wrapper, process.execPath]);

/** Gives 0 until there is a run. Read-only, so that recovering from a kill is left to Critmap. */
function cellsDone(file: string): number {
  let db;
  try {
    db = new Database(file, { readonly: true });
    return db.prepare<[], number>('SELECT coalesce(max(done), 0) FROM runs').pluck().get()!;
  } catch {
    return 0;
  } finally {
    db?.close();
  }
}

test('a run killed at random moments resumes to exactly the same output', async () => {
  const [file, sweep] = [scratch(), longSweepFile()];
  const stops: number[] = [];
  for (const [round, delay] of fc.sample(fc.noBias(fc.nat(120)), { seed: 8, numRuns: 5 }).entries()) {
    const before = cellsDone(file);
    const child = spawn(process.execPath, [CLI, 'sweep', sweep, '--workers', '1', '--db', file], { stdio: 'ignore' });
    const exited = once(child, 'exit');
    // The first kill falls while the database is being made, and the others among the commits.
    const begun = () => (round ? cellsDone(file) > before : readdirSync(dirname(file)).length > 0);
    while (!begun() && child.exitCode === null) await sleep(2);
    await sleep(round ? delay : delay / 10);
    child.kill('SIGKILL');
    await exited;
    stops.push(cellsDone(file));
  }
  const whole = critmap(['sweep', sweep, '--format', 'csv']).stdout;
  const cells = whole.trim().split('\n').length - 1;
  expect(stops.filter((done) => done > 0 && done < cells)).not.toEqual([]);
  const resumed = sweepInto(file, [], sweep);
  expect([resumed.status, resumed.stdout === whole]).toEqual([0, true]);
  const db = new Database(file);
  expect(db.prepare('SELECT count(*) FROM cells').pluck().get()).toBe(cells);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  db.close();
});

function expectRefusal(file: string, wrapper: string[], status: number, message: string) {
  const before = readFileSync(file);
  const result = sweepInto(file, wrapper);
  expect([result.status, result.stdout, result.stderr.trim().split('\n')]).toEqual([
    status,
    '',
    [expect.stringContaining(message)],
  ]);
  expect(result.stderr).toContain(file);
  expect(readFileSync(file).equals(before)).toBe(true);
}

test.each(SPOILT)('a %s database is refused and unchanged', (_name, spoil, message) => {
  const file = releasedDatabase();
  spoil(file);
  expectRefusal(file, [], 2, message);
});

test.runIf(OBEYING_PERMISSIONS).each(['file', 'folder'])('a read-only %s is refused and unchanged', (what) => {
  const file = releasedDatabase();
  const locked = what === 'file' ? file : dirname(file);
  chmodSync(locked, 0o555);
  try {
    expectRefusal(file, OBEYING_PERMISSIONS!, 1, 'is read-only');
  } finally {
    chmodSync(locked, 0o755);
  }
});

test.runIf(withRoomFor(0))('a full disk is named, and the database is unchanged', () => {
  expectRefusal(releasedDatabase(), withRoomFor(0)!, 1, 'disk is full');
});

test.runIf(withRoomFor(0))('a run that fills the disk resumes once there is room', () => {
  const [file, sweep] = [scratch(), longSweepFile()];
  expect(sweepInto(file, withRoomFor(1_500_000), sweep)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('disk is full'),
  });
  const resumed = sweepInto(file, [], sweep);
  expect(resumed.stderr).toContain('Resuming at cell');
  expect(resumed.stdout === critmap(['sweep', sweep, '--format', 'csv']).stdout).toBe(true);
});
