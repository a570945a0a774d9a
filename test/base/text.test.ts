import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { parseJson } from '@shared/base/check';
import { readTextFile } from '../../src-main/files/read';

test('a note opened in the app must be UTF-8', () =>
  expect(readTextFile('test/fixtures/text/note-1252.critmap.md')).rejects.toThrow(
    'note-1252.critmap.md: not UTF-8 text',
  ));

test('a picture is no note', () =>
  expect(readTextFile('docs/cover-study.png')).rejects.toThrow('cover-study.png is not a text file'));

test('an XML roster must be UTF-8 too', () => {
  const xml = readFileSync('test/fixtures/night-watch.ros', 'utf8').replace('Night Watch', 'Kâhl');
  return expect(readRosters([{ name: 'a.ros', bytes: Buffer.from(xml, 'latin1') }])).rejects.toThrow('not UTF-8');
});

test.each([
  ['a missing comma', '{\n"a": 1\n"b": 2\n}', 3],
  ['a comma too many', '{\n"a": [\n1,\n],\n"b": 2\n}', 4],
  ['a bare word', '\n\n{\r\n"a": True,\r\n"b": 2\r\n}', 4],
  ['an open quote', '{\n"a": "one,\n"b": 2\n}', 2],
  ['a cut-off end', '{\n"a": 1,\n"b": 2\n\n', 3],
  ['text after the end', '{\n"a": 1\n}\n}\n', 4],
])('JSON with %s is blamed on its line', (_fault, text, line) =>
  expect(() => parseJson(text)).toThrow(`not valid JSON (line ${line}: `),
);
