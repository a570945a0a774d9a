import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '@shared/base/limits';
import { readSources } from '../../../src-main/files/read';
import { scratch } from '../support';

const HOST_NODE = process.env.CRITMAP_TEST_NODE ?? process.execPath;
const ROSTER = 'test/fixtures/night-watch.ros';
const roster = (...args: string[]) =>
  spawnSync(HOST_NODE, ['out/main/cli.js', 'roster', ...args], { encoding: 'utf8' });

test('prints JSON in the public shape, with warnings on stderr too', () => {
  const { status, stdout, stderr } = roster(ROSTER, 'test/fixtures/roster.csv', '--format', 'json');
  const { rosters, warnings } = JSON.parse(stdout);
  expect([status, rosters.length, stderr]).toEqual([0, 2, `warning: ${warnings[0]}\n`]);
  expect(rosters[0].operatives[0]).toEqual({
    name: 'Warden',
    count: 1,
    save: 4,
    wounds: 9,
    weapons: [
      {
        name: 'Flare pistol',
        type: 'ranged',
        attacks: 4,
        hit: 3,
        damage: [3, 5],
        rules: { range: 8, piercing: 1 },
        unmodelled: ['Dazzle'],
      },
    ],
  });
});

test('writes CSV that lists as the same table', () => {
  const out = scratch('out.csv');
  expect(roster(ROSTER, '--format', 'csv', '--out', out).stdout).toBe('');
  expect(readFileSync(out, 'utf8')).toContain('Night Watch,Watchman,3,2,5+,7,Pike,melee,3,4+,3,4,');
  const { stdout } = roster(out);
  expect(stdout).toMatch(/Warden +1 +2 +4\+ +9 +Flare pistol/);
  expect(stdout).toBe(roster(ROSTER).stdout);
});

test('exits with 2 on a missing file', () => {
  expect(roster('absent.ros')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no such file'),
  });
});

test('a folder gives its roster files in order, within the size limit', async () => {
  const folder = scratch('lists');
  mkdirSync(folder);
  await expect(readSources([folder])).rejects.toThrow(/holds no file/);
  for (const name of ['b.ros', 'a/c.ROS', '.git/d.ros', 'notes.md']) cpSync(ROSTER, join(folder, name));
  expect((await readSources([folder])).map(({ name }) => name)).toEqual([join('a', 'c.ROS'), 'b.ros']);
  writeFileSync(join(folder, 'huge.csv'), '');
  truncateSync(join(folder, 'huge.csv'), LIMITS.fileBytes + 1);
  await expect(readSources([folder])).rejects.toThrow(/huge.csv is too large/);
});

test('lists an army by its units', () => {
  const army = 'test/fixtures/dune-column.ros';
  const { stdout, stderr } = roster(army, '--format', 'json');
  expect(JSON.parse(stdout).rosters).toMatchObject([
    { game: 'warhammer-40k', units: [{ points: 100 }, { points: 60 }] },
  ]);
  expect(stderr).toContain('11th edition rules');
  expect(roster(army).stdout).toMatch(/2 units, 160 points[^]*Sand riders.*5 × T5 4\+ W2.*Jezail/);
});
