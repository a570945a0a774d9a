import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { critmap } from '../support';

const fixture = (name) => `test/fixtures/text/${name}`;

test.each([
  ['eval', 'scenario-1252.json'],
  ['sweep', 'scenario-1252.json'],
  ['roster', 'scenario-1252.json'],
  ['note', 'note-1252.critmap.md'],
])('%s refuses %s as not UTF-8', (command, name) => {
  const stderr = expect.stringContaining(`${name}: not UTF-8 text`);
  expect(critmap([command, fixture(name)])).toMatchObject({ status: 2, stdout: '', stderr });
});

test('stdin is as strict as a file', () => {
  const { status, stderr } = critmap(['eval', '-'], readFileSync(fixture('scenario-1252.json')));
  expect([status, stderr]).toEqual([2, expect.stringContaining('stdin: not UTF-8 text')]);
});

test.each(['eval', 'sweep', 'roster'])('%s names the line where JSON goes wrong', (command) =>
  expect(critmap([command, fixture('missing-comma.json')]).stderr).toContain(
    'missing-comma.json: not valid JSON (line 16: ',
  ),
);
