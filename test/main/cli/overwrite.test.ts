import {
  appendFileSync,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { writeNote } from '../../../src-main/export/write-note';
import { wouldReplace, wouldReplaceDatabase } from '../../../src-main/files/overwrite';
import { critmap, releasedDatabase, scratch, SWEEP_FILE } from '../support';

const ROSTER = 'test/fixtures/roster.csv';

function folderOf(files: Record<string, string>) {
  const folder = dirname(scratch());
  for (const [name, from] of Object.entries(files)) copyFileSync(from, join(folder, name));
  return (name = '') => join(folder, name);
}

function expectRefused(args: string[], out: string, what: string) {
  const before = readFileSync(out);
  const { status, stderr } = critmap([...args, '--out', out]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`would overwrite the ${what}`)]);
  expect(readFileSync(out).equals(before)).toBe(true);
}

test('--out never replaces what the command reads, or its database', () => {
  const at = folderOf({ 'sweep.json': SWEEP_FILE, 'team.csv': ROSTER, 'a.md': 'test/fixtures/heavy/slow.critmap.md' });
  expectRefused(['sweep', at('sweep.json')], at('sweep.json'), 'input');
  expectRefused(['note', at('a.md')], at('a.md'), 'input');
  expectRefused(['roster', ROSTER, at()], at('team.csv'), 'input');
  expectRefused(['matrix', ROSTER, at('team.csv')], at('team.csv'), 'input');
  const db = releasedDatabase();
  expectRefused(['study', 'cover', '--db', db], db, 'database');
});

test('a file is known by any spelling, and a database even before it is made', () => {
  const at = folderOf({ 'a.csv': ROSTER, 'b.csv': ROSTER });
  mkdirSync(at('sub'));
  symlinkSync(at(), at('sub/up'));
  symlinkSync('a.csv', at('soft'));
  linkSync(at('a.csv'), at('hard'));
  symlinkSync('new.db', at('dangling'));
  for (const name of ['sub/../a.csv', 'sub/up/a.csv', 'soft', 'hard'])
    expect(wouldReplace(`${at()}/${name}`, at('a.csv')), name).toBe(true);
  for (const name of ['new.db', 'sub/up/new.db-wal', 'new.db-shm', 'dangling'])
    for (const db of ['new.db', 'dangling']) expect(wouldReplaceDatabase(at(name), at(db)), name).toBe(true);
  expect(wouldReplace(at('b.csv'), at('a.csv'))).toBe(false);
  expect(wouldReplaceDatabase(at('new.csv'), at('new.db'))).toBe(false);
});

test('a Markdown export replaces only its own images, and only if they are unchanged', async () => {
  const at = folderOf({});
  const exported = async () => {
    await writeNote(EXAMPLE_NOTES[0], 'markdown', at('cover.md'));
    return /\(<(cover-gains.*?)>\)/.exec(readFileSync(at('cover.md'), 'utf8'))![1];
  };
  writeFileSync(at('cover-gains.svg'), 'my drawing');
  expect([await exported(), await exported()]).toEqual(['cover-gains-2.svg', 'cover-gains-2.svg']);
  appendFileSync(at('cover-gains-2.svg'), '<!-- touched up -->');
  expect(await exported()).toBe('cover-gains-3.svg');
  expect(readFileSync(at('cover-gains.svg'), 'utf8')).toBe('my drawing');
  expect(readFileSync(at('cover-gains-2.svg'), 'utf8')).toContain('touched up');
  expect(readdirSync(at())).toHaveLength(4);
});

test('too many rows for xlsx are refused before the run starts', () => {
  const db = scratch();
  const file = 'test/fixtures/heavy/too-many-rows-for-xlsx.json';
  const { status, stderr } = critmap(['sweep', file, '--format', 'xlsx', '--db', db]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('7,200,000 rows, and an xlsx sheet holds 1,048,575')]);
  expect(existsSync(db)).toBe(false);
});
