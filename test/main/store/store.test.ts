import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { Store } from '../../../src-main/store/store';
import { figuresOf, jobOf, LONG_SWEEP, scratch, SWEEP } from '../support';

const job = jobOf();
const figures = figuresOf(job);
const chunk = (start: number, end: number) => ({ start, values: figures.slice(start * 2, end * 2) });

async function started() {
  const store = new Store(scratch());
  onTestFinished(() => store.close());
  const { id } = (await store.call('startRun', job, false)).run;
  const commit = (...chunks: ReturnType<typeof chunk>[]) => store.call('commitCells', id, job.engineVersion, chunks);
  return { store, id, commit };
}

test('cells are added only at the end of those stored', async () => {
  const { store, id, commit } = await started();
  expect(await commit(chunk(0, 100))).toMatchObject({ done: 100, status: 'running' });
  expect(await commit(chunk(0, 50))).toMatchObject({ done: 100 });
  await expect(commit(chunk(100, 110), chunk(120, 130))).rejects.toThrow('started this run again');
  expect(await commit(chunk(90, 200), chunk(200, 240))).toMatchObject({ done: 240, status: 'done' });
  expect(await store.call('readCells', id, 0, 240)).toEqual(figures);
});

test('a cancelled run takes no more cells', async () => {
  const { store, id, commit } = await started();
  await store.call('endRun', id, 'cancelled', null);
  expect(await commit(chunk(0, 10))).toMatchObject({ done: 0, status: 'cancelled' });
});

test('a slice has NaN where cells are not yet computed', async () => {
  const { store, id, commit } = await started();
  await commit(chunk(0, 100));
  const cell = 60 + 2 * 12 + 3 * 3 + 1;
  const slice = await store.call('readRun', id, [[1, 3], [2], [3], [1]]);
  expect([...slice]).toEqual([figures[cell * 2], figures[cell * 2 + 1], NaN, NaN]);
});

test('any slice, in any order, is its cells picked one by one', async () => {
  const { store, id, commit } = await started();
  await commit(chunk(0, 203));
  const sizes = job.dimensions.map(({ labels }) => labels.length);
  const kept = sizes.map((size) => {
    const all = [...Array(size).keys()];
    return fc.oneof(
      fc.constant(all),
      fc.subarray(all, { minLength: 1 }),
      fc.array(fc.nat(size - 1), { minLength: 1, maxLength: 4 }),
    );
  });
  const matches = fc.asyncProperty(fc.tuple(...kept), async (keep) => {
    const cells = keep.reduce(
      (cells, positions, i) => cells.flatMap((cell) => positions.map((at) => cell * sizes[i] + at)),
      [0],
    );
    const picked = cells.flatMap((cell) => (cell < 203 ? [figures[cell * 2], figures[cell * 2 + 1]] : [NaN, NaN]));
    expect([...(await store.call('readRun', id, keep))]).toEqual(picked);
  });
  await fc.assert(matches, { seed: 8, numRuns: 300 });
});

test('a slice too large for one query is whole', async () => {
  const { store } = await started();
  const long = jobOf(LONG_SWEEP);
  const { id } = (await store.call('startRun', long, false)).run;
  const values = Float64Array.from({ length: long.cells * 2 }, (_, i) => i);
  await store.call('commitCells', id, long.engineVersion, [{ start: 0, values }]);
  const keep = long.dimensions.map(({ labels }) => [...labels.keys()]);
  expect(Buffer.from((await store.call('readRun', id, keep)).buffer).equals(Buffer.from(values.buffer))).toBe(true);
});

test('a slice outside the run, or too large, is bad input', async () => {
  const { store, id } = await started();
  const many = Array(30).fill(0);
  await expect(store.call('readRun', id, [[0]])).rejects.toThrow(InputError);
  await expect(store.call('readRun', id, [[4], [0], [0], [0]])).rejects.toThrow('keep.0 has 4; allowed: 0 to 3');
  await expect(store.call('readRun', id, [many, many, many, many])).rejects.toThrow('at most 300,000');
});

test('a run from another engine is not reused, and starts again when reopened', async () => {
  const { store, id, commit } = await started();
  await commit(chunk(0, 240));
  const newer = { ...job, engineVersion: job.engineVersion + 1 };
  expect((await store.call('startRun', job, true)).run).toMatchObject({ id, status: 'done' });
  expect((await store.call('startRun', newer, true)).run.id).not.toBe(id);
  expect(await store.call('reopenRun', id, newer)).toMatchObject({ done: 0, status: 'running' });
  expect([...(await store.call('readCells', id, 0, 1))]).toEqual([NaN, NaN]);
});

test('a study replaces its namesakes and is not listed', async () => {
  const { store, id } = await started();
  const first = await store.call('startRun', jobOf(SWEEP, 'study'), true);
  const second = await store.call('startRun', jobOf({ ...SWEEP, axes: [] }, 'study'), true);
  expect(second.replaced).toEqual([first.run]);
  await expect(store.call('getRun', first.run.id)).rejects.toThrow('no longer in the database');
  expect(await store.call('listRuns')).toMatchObject([{ id }]);
});

test('documents are saved, changed, deleted and brought back', async () => {
  const { store } = await started();
  const saved = await store.call('saveDocument', { kind: 'note', name: 'A', body: { text: 'one' } });
  await store.call('saveDocument', { kind: 'roster', name: 'B', body: [] });
  await store.call('saveDocument', { ...saved, body: { text: 'two' } });
  expect(await store.call('listDocuments', 'note')).toMatchObject([{ id: saved.id, body: { text: 'two' } }]);
  await expect(store.call('saveDocument', { ...saved, kind: 'roster' })).rejects.toThrow('not of the kind');
  await store.call('deleteDocument', saved.id);
  expect(await store.call('listDocuments', 'note')).toEqual([]);
  await store.call('saveDocument', saved);
  expect((await store.call('getDocument', saved.id)).body).toEqual({ text: 'one' });
});

test("the manual's queries work, and deleting a run leaves nothing of it", async () => {
  const { store, id, commit } = await started();
  await commit(chunk(0, 240));
  await store.call('saveDocument', { kind: 'note', name: 'Mine', body: { text: '# Mine', blocks: {} } });
  const db = new Database(store.file, { readonly: true });
  const queries = [...readFileSync('docs/database.md', 'utf8').matchAll(/```sql([^`]+)```/g)];
  const [bySave, deadliest, notes] = queries.map(([, sql]) => db.prepare<[], Record<string, number>>(sql).all());
  const onTwo = figures.filter((_, i) => i % 2 === 0 && (i / 2) % 60 < 12);
  expect(bySave[0]).toEqual({ save: '2+', damage: expect.closeTo(onTwo.reduce((a, b) => a + b) / 48, 9) });
  expect(deadliest[0].kill_chance).toBe(Math.max(...figures.filter((_, i) => i % 2)));
  expect(notes).toEqual([{ name: 'Mine', text: '# Mine' }]);

  await store.call('deleteRun', id);
  for (const table of ['cells', 'requests', 'metrics', 'dimensions', 'dimension_values']) {
    expect(db.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
  }
  db.close();
});
