import { deflateRawSync } from 'node:zlib';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { readRosters } from '@shared/analysis/rosters/read';
import { catalogue, file, gameSystem, model, names } from './invent';

const team = (name, system = undefined) => catalogue(name, [model('Scout')], '', system);
const moths = team('Moths');
const old = team('Old', '3b7e-7dab-f79f-2e74');
const broken = file('Broken.cat', '<catalogue><selectionEntries>');
const notes = file('README.md', '# Notes');
const zip = (name, files, folder = '') => ({
  name,
  bytes: zipSync(Object.fromEntries(files.map((each) => [folder + each.name, each.bytes]))),
});

/** Written as a stream, so each entry's size comes after its data. */
function streamedZip(name, files) {
  const chunks = [];
  const stream = new Zip((_, chunk) => chunks.push(chunk));
  for (const each of files) {
    const entry = new ZipDeflate(each.name, { level: 0 });
    stream.add(entry);
    entry.push(each.bytes, true);
  }
  stream.end();
  return { name, bytes: Buffer.concat(chunks) };
}

test('a .catz opens, and so does a file with a byte-order mark', async () => {
  const marked = { name: 'WASPS.CAT', bytes: Buffer.concat([Buffer.from('\ufeff'), team('Wasps').bytes]) };
  expect(names((await readRosters([zip('Moths.catz', [moths]), marked])).rosters)).toEqual(['Moths', 'Wasps']);
});

const mixed = [notes, old, gameSystem(), moths, zip('Wasps.catz', [team('Wasps'), moths]), file('._Moths.cat', '\0')];
test.each([
  ['folder', mixed],
  ['zip', [zip('master.zip', mixed, 'master/')]],
  ['streamed zip', [streamedZip('master.zip', mixed)]],
])('a %s gives each team once and names what it passes over', async (_, files) => {
  const { rosters, warnings } = await readRosters(files);
  expect(names(rosters)).toEqual(['Moths', 'Wasps']);
  expect(warnings).toContainEqual(expect.stringMatching(new RegExp(`^Passed over .*${old.name}: made for `)));
  expect(warnings.filter((warning) => !warning.startsWith('Passed over'))).toEqual([]);
  expect(warnings.join()).not.toMatch(/Wasps|Game\.gst/);
});

test('the newer revision of a catalogue wins', async () => {
  const text = new TextDecoder().decode(catalogue('Moths', [model('Chief')]).bytes);
  const { rosters } = await readRosters([moths, file('New.cat', text.replace('<catalogue', '$& revision="2"'))]);
  expect(rosters.map(({ operatives }) => names(operatives))).toEqual([['Chief']]);
});

test('a broken file among others is a warning', async () => {
  const { rosters, warnings } = await readRosters([broken, moths]);
  expect([names(rosters), warnings]).toEqual([['Moths'], [expect.stringMatching(/^Broken.cat: not valid XML/)]]);
});

test.each([
  [old, /^Old.cat: made for Kill Team 2021/],
  [zip('Older.catz', [team('Older', 'a467-5f42-d24c-6e5b')]), /^Older.catz.*Kill Team 2018/],
  [broken, /^Broken.cat: not valid XML/],
  [file('Blank.cat', ''), /^Blank.cat: not valid XML/],
  [{ name: 'Cut.catz', bytes: zip('', [moths]).bytes.slice(0, -30) }, /^Cut.catz: the zip is cut off/],
  [zip('Notes.zip', [notes]), /^Notes.zip: holds no file/],
  [catalogue('Empty', []), /^Empty.cat: holds no operative with stats/],
  [gameSystem(), /^Game.gst: .*no team/],
  [notes, /^README.md: not a kind of file/],
  [{ name: 'Big.cat', bytes: new Uint8Array(50_000_001) }, /^Big.cat: .*50 MB/],
])('$name is refused with the cause', async (source, message) => {
  const error = await readRosters([source]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('the limit counts what is really unzipped, whatever the zip declares', async () => {
  // Node's own deflate is far quicker, so its stream is stored as it is and then marked as deflated.
  const bytes = Buffer.from(
    zipSync({ 'Big.cat': deflateRawSync(Buffer.alloc(301_000_000), { level: 1 }) }, { level: 0 }),
  );
  bytes.writeUInt16LE(8, 8);
  bytes.writeUInt16LE(8, bytes.lastIndexOf('PK\x01\x02') + 10);
  bytes.writeUInt32LE(100, 22);
  bytes.writeUInt32LE(100, bytes.lastIndexOf('PK\x01\x02') + 24);
  await expect(readRosters([{ name: 'Big.catz', bytes }])).rejects.toThrow(/^Big.catz: .*300 MB/);
});
