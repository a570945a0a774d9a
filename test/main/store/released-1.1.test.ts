import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { parseJob, planOf } from '@shared/analysis/job';
import { findDatasheets } from '@shared/analysis/rosters/datasheets';
import { readRosters } from '@shared/analysis/rosters/read';
import { DOCUMENTS, documentKind } from '@shared/documents';
import { readEffects } from '@shared/games/kill-team/effects/file';
import { readPack } from '@shared/games/kill-team/teams/file';
import { readSource } from '@shared/publish/notes/note';
import { Runner } from '../../../src-main/jobs/runner';
import { unpack } from '../../../src-main/store/packed-faction';
import { readAllCells, Store } from '../../../src-main/store/store';
import { prepare, releasedDatabase } from '../support';
import { noteNumbers, planFigures, rosterFigures, runRows, scenarioFigures } from './shown';

const text = (path) => readFileSync(`test/fixtures/${path}`, 'utf8');
const file = (name) => text(`files/1.1.0/${name}`);

// What release 1.1 showed. Neither it nor the files that it describes are ever written again.
const SHOWN = JSON.parse(text('databases/1.1.0.json'), (_, value) =>
  typeof value === 'number' ? expect.closeTo(value, 9) : value,
);

function open() {
  const store = new Store(releasedDatabase('1.1.0'));
  onTestFinished(() => store.close());
  return store;
}

async function byName(store, kind, show) {
  const saved = await store.call('listDocuments', kind);
  return Object.fromEntries(saved.map(({ name, body }) => [name, show(DOCUMENTS[kind].parse(body))]));
}

test('every document of release 1.1 is there, and passes its schema with nothing dropped', async () => {
  const store = open();
  const found = {};
  for (const kind of documentKind.options) {
    for (const { name, body } of await store.call('listDocuments', kind)) {
      expect(DOCUMENTS[kind].parse(body), name).toMatchObject(body);
      (found[kind] ??= []).push(name);
    }
  }
  expect(found).toEqual(SHOWN.documents);
});

test('its scenarios, plans and rosters give the same figures', async () => {
  const store = open();
  const both = ({ a, b }) => (b ? [a, b] : [a]).map(scenarioFigures);
  expect(await byName(store, 'scenario', both)).toEqual(SHOWN.scenarios);
  expect(await byName(store, 'plan', planFigures)).toEqual(SHOWN.plans);
  expect(await byName(store, 'roster', ({ roster }) => rosterFigures(roster))).toEqual(SHOWN.rosters);
});

test('its runs keep every figure with its inputs, and the unfinished one resumes', async () => {
  const store = open();
  const runs = await store.call('listRuns');
  expect(runs.filter(({ status }) => status !== 'done')).toMatchObject([{ name: 'Unfinished', done: 4, cells: 10 }]);
  const runner = new Runner({ store, prepare, onRun: () => undefined });
  await runner.resumeInterrupted();
  await runner.finished(runs.find(({ name }) => name === 'Unfinished').id);
  await runner.close();

  expect(runs.map(({ name }) => name).reverse()).toEqual(Object.keys(SHOWN.runs));
  for (const { id, name } of runs) {
    const { run, job } = await store.call('getRun', id);
    expect(runRows(job, await readAllCells(store, run)), name).toMatchObject(SHOWN.runs[name]);
    const again = parseJob(job);
    const { cells, compute } = planOf(again);
    expect(runRows(again, compute(0, cells)), `${name}, recomputed`).toMatchObject(SHOWN.runs[name]);
  }
});

test('a roster keeps its earlier import, its edit and its former name', async () => {
  const store = open();
  const { id, body } = (await store.call('listDocuments', 'roster')).find(({ name }) => name === 'Lamp Guard');
  const editions = await store.call('listEditions');
  expect(editions).toMatchObject([{ rosterId: id }]);
  const [earlier] = await store.call('readEditions', [editions[0].id]);
  const wounds = (roster) => DOCUMENTS.roster.parse({ roster }).roster.operatives[0].wounds;
  expect([earlier, body.imported.original, body.roster].map(wounds)).toEqual([12, 13, 14]);
  expect(body.formerNames).toEqual(['Lantern Guard']);
});

test('its unit library is searched, and gives a list the same units', async () => {
  const library = (await open().call('readFactions', [])).map(({ body }) => unpack(body));
  const { lines } = findDatasheets({ text: '', most: 99 }, library);
  expect(lines.map(({ faction, name }) => [faction, name])).toEqual(SHOWN.datasheets);
  const { rosters } = await readRosters([{ name: 'list.txt', bytes: Buffer.from(file('list.txt')) }], { library });
  expect(rosters.map(rosterFigures)).toEqual([SHOWN.rosters['Night patrol']]);
});

test('its note prints the same numbers, from the database and from its file', async () => {
  const note = readSource(text('notes/1.1.0.critmap.md'));
  expect(await byName(open(), 'note', ({ text, blocks }) => ({ text, blocks }))).toEqual({ 'Moths at war': note });
  expect(noteNumbers(note)).toEqual(SHOWN.note);
});

test('the files that it saved open whole, and give the same figures', async () => {
  const saved = (name) => JSON.parse(file(name));
  const { rosters } = await readRosters([{ name: 'rosters.json', bytes: Buffer.from(file('rosters.json')) }]);
  expect(rosters).toMatchObject(saved('rosters.json').rosters);
  expect(Object.fromEntries(rosters.map((roster) => [roster.name, rosterFigures(roster)]))).toEqual(SHOWN.rosters);
  const scenarios = file('scenarios.jsonl').trim().split('\n');
  expect(scenarios.map((line) => scenarioFigures(JSON.parse(line)))).toEqual(Object.values(SHOWN.scenarios).flat());
  expect([planFigures(saved('plan.json'))]).toEqual(Object.values(SHOWN.plans));
  expect(readPack(file('pack.json'))).toMatchObject(saved('pack.json'));
  expect(readEffects(file('effects.json'))).toMatchObject(saved('effects.json').effects);
});
