import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CLI, HOST_NODE, longSweepFile, scratch } from '../support';

describe.skipIf(process.platform === 'win32')('stopping the command', () => {
  test('Ctrl+C while it writes leaves the old file, and no other', async () => {
    const out = scratch('table.xlsx');
    writeFileSync(out, 'old');
    const child = spawn(HOST_NODE, [CLI, 'sweep', longSweepFile(), '--format', 'xlsx', '--out', out]);
    const exited = once(child, 'exit');
    while (readdirSync(dirname(out)).length < 2 && child.exitCode === null) await sleep(2);
    child.kill('SIGINT');
    expect(await exited).toEqual([null, 'SIGINT']);
    expect([readdirSync(dirname(out)), readFileSync(out, 'utf8')]).toEqual([['table.xlsx'], 'old']);
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)('%s also stops the process that it started again as', async (signal) => {
    const db = scratch();
    const oldNode = `data:text/javascript,Object.defineProperty(process.versions,'napi',{value:'9'})`;
    const child = spawn(HOST_NODE, [
      '--import',
      oldNode,
      CLI,
      'sweep',
      longSweepFile(),
      '--format',
      'csv',
      '--workers',
      '1',
      '--db',
      db,
    ]);
    // Both processes hold the pipe, so it ends only when both have gone.
    const printed = text(child.stdout);
    while (!existsSync(db) && child.exitCode === null) await sleep(2);
    expect(child.kill(signal)).toBe(true);
    expect((await printed).length).toBe(0);
  });
});
