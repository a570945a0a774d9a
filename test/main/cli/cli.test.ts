import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '@shared/base/limits';
import { evaluate } from '@shared/games';
import { Store } from '../../../src-main/store/store';
import { CLI, critmap, figuresOf, HOST_NODE, jobOf, longSweepFile, scratch, SWEEP, SWEEP_FILE } from '../support';

const SCENARIO = JSON.stringify(SWEEP.base);
const RESULT = `${JSON.stringify(evaluate(SWEEP.base))}\n`;

describe('eval', () => {
  test.each([
    ['one line', SCENARIO, 1],
    ['a pretty-printed scenario', JSON.stringify(SWEEP.base, null, 2), 1],
    ['JSON Lines with a mark, blank lines and CRLF', `\uFEFF${SCENARIO}\r\n\r\n${SCENARIO}\r\n`, 2],
    ['UTF-16', Buffer.from(`\uFEFF${SCENARIO}`, 'utf16le'), 1],
  ])('reads %s', (_name, input, results) => {
    expect(critmap(['eval', '-'], input)).toMatchObject({ status: 0, stdout: RESULT.repeat(results), stderr: '' });
  });

  test('names the line and the field at fault', () => {
    const { status, stderr } = critmap(['eval', '-'], `${SCENARIO}\n\n${SCENARIO.replace('"save":3', '"save":9')}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('stdin, line 3: defender.save is 9')]);
  });

  test('refuses a file past the limit', () => {
    const file = scratch('huge.json');
    writeFileSync(file, '');
    truncateSync(file, LIMITS.fileBytes + 1);
    expect(critmap(['eval', file])).toMatchObject({ status: 2, stderr: expect.stringContaining('at most 50 MB') });
  });
});

test.each([
  ['evl', 'is not a command'],
  ['eval', 'missing required argument'],
  ['eval -', 'stdin is empty'],
  ['eval missing.json', 'no such file'],
  ['sweep package.json', 'not a known field'],
  ['study nothing', 'allowed: cover'],
  ['study cover --format pdf', 'allowed: markdown, discord, bbcode, html, table'],
  ['study cover --workers 0', 'from 1 to 64'],
  ['study cover --out missing/table.csv', 'no such file or folder'],
  ['study cover --db missing/runs.db', 'its folder does not exist'],
])('critmap %s exits with 2 and one line', (line, message) => {
  const { status, stdout, stderr } = critmap(line.split(' '));
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]]);
});

test('a sweep gives every figure in order, to stdout or a file', () => {
  const { stdout } = critmap(['sweep', SWEEP_FILE, '--format', 'json', '--workers', '2']);
  const rows: Record<string, number>[] = JSON.parse(stdout).rows;
  expect(rows.flatMap((row) => [row.expectedDamage, row.killChance])).toEqual([...figuresOf(jobOf())]);
  const out = scratch('rows.json');
  expect(critmap(['sweep', SWEEP_FILE, '--format', 'json', '--out', out])).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(out, 'utf8')).toBe(stdout);
});

test('a rule that is not modelled is a warning', () => {
  const base = { ...SWEEP.base, attacker: { ...SWEEP.base.attacker, rules: 'Wibble' } };
  const result = critmap(['sweep', '-'], JSON.stringify({ base }));
  expect(result).toMatchObject({ status: 0, stderr: expect.stringMatching(/^warning: .*Wibble/) });
});

test('studies are listed, and one stored twice is a single sweep', async () => {
  expect(critmap(['study']).stdout).toContain('cover');
  const store = new Store(scratch());
  onTestFinished(() => store.close());
  const [first, second] = [1, 2].map(() => critmap(['study', 'cover', '--db', store.file]));
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('3.728') });
  expect(second).toMatchObject({ stdout: first.stdout, stderr: expect.stringContaining('finished run') });
  expect(await store.call('listRuns')).toMatchObject([{ kind: 'sweep', status: 'done' }]);
});

test.runIf(process.platform === 'linux')('with no display it says so and prints the cover study', () => {
  const stdout = expect.stringContaining('3.728');
  expect(critmap([])).toMatchObject({ status: 0, stdout, stderr: expect.stringContaining('no display') });
});

test('a reader that stops early is not an error', async () => {
  const child = spawn(HOST_NODE, [CLI, 'sweep', longSweepFile(), '--format', 'csv']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([0, '']);
});
