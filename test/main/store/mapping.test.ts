import { expect, onTestFinished, test } from 'vitest';
import { mappingOf } from '@shared/analysis/matchup/mapping';
import { Matrix, solveMatrix } from '@shared/analysis/matchup/matrix';
import { modelOf } from '@shared/analysis/matchup/plan';
import { matrixReport } from '@shared/analysis/matchup/report';
import { BUILT_IN } from '@shared/games/roster';
import { ENGINE_VERSION } from '@shared/model/caption';
import { Runner } from '../../../src-main/jobs/runner';
import { readAllCells, Store } from '../../../src-main/store/store';
import { critmap, figuresOf, prepare, releasedDatabase, scratch, SWEEP_FILE } from '../support';

function open(file) {
  const store = new Store(file);
  const runner = new Runner({ store, prepare, onRun: () => undefined });
  onTestFinished(() => runner.close().then(() => store.close()));
  return { store, runner };
}

function rowsOf(matrix) {
  const { size, row } = matrixReport(matrix).data;
  return Array.from({ length: size }, (_, i) => row(i));
}

async function expectRight(store, id) {
  const { run, job } = await store.call('getRun', id);
  expect(run).toMatchObject({ status: 'done', engineVersion: ENGINE_VERSION });
  const stored = new Matrix(job.matchup, modelOf(job.matchup, job.mapping), await readAllCells(store, run));
  const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 9) : value);
  expect(rowsOf(stored)).toEqual(rowsOf(solveMatrix(job.matchup)).map((row) => row.map(near)));
}

const [attackers, defenders] = ['Line infantry', 'Elite'].map((name) => BUILT_IN.filter((team) => team.name === name));
const matchup = { name: 'Test', action: 'shoot', attackers, defenders, switches: {} };

test('a run that was numbered another way resumes, and is read, by its own mapping', async () => {
  const { store, runner } = open(scratch());
  const mapping = mappingOf(modelOf(matchup));
  for (const places of mapping.sides) {
    const last = Math.max(...places.map(({ position }) => position));
    for (const place of places) place.position = last - place.position;
  }
  const [backwards, today] = [{ mapping }, {}].map((own) => prepare({ kind: 'matchup', matchup, ...own }));
  expect(figuresOf(backwards)).not.toEqual(figuresOf(today));
  const { id } = (await store.call('startRun', backwards, false)).run;
  const values = figuresOf(backwards).slice(0, 5 * backwards.metrics.length);
  await store.call('commitCells', id, ENGINE_VERSION, [{ start: 0, values }]);

  // Cells in today's order must not be added to it.
  expect((await store.call('startRun', today, true)).run.id).not.toBe(id);
  await runner.resume(id);
  await runner.finished(id);
  expect((await store.call('getRun', id)).job.mapping).toEqual(mapping);
  await expectRight(store, id);
});

test('a mapping that names other weapons is refused', () => {
  const mapping = mappingOf(modelOf(matchup));
  mapping.sides[0][0].weapon = 'Catapult';
  expect(() => modelOf(matchup, mapping)).toThrow('other operatives or weapons');
});

test("release 1.0's matchups name their engine, and Recompute gives today's figures", async () => {
  const { store, runner } = open(releasedDatabase('1.0.0-screens'));
  const runs = (await store.call('listRuns')).filter(({ name }) => /effects|side rules|40k fighting/.test(name));
  expect(runs).toHaveLength(3);
  for (const { id } of runs) {
    const { job } = await store.call('getRun', id);
    expect(modelOf(job.matchup, job.mapping).caption).toContain('may hold wrong cells: it was worked out by engine 1');
    await runner.resume(id);
    await runner.finished(id);
    await expectRight(store, id);
  }
});

test("release 1.0's study is worked out again", async () => {
  const { store } = open(releasedDatabase('1.0.0-screens'));
  const old = await store.call('getRun', 1);
  expect(old.run).toMatchObject({ kind: 'study', status: 'done', engineVersion: 1 });
  const { run, replaced } = await store.call('startRun', prepare(old.job), true);
  expect([run, ...replaced]).toMatchObject([{ done: 0, engineVersion: ENGINE_VERSION }, { id: 1 }]);
});

test('the command line names a run from an older engine, keeps it and uses none of it', async () => {
  const file = releasedDatabase();
  const { status, stderr } = critmap(['sweep', SWEEP_FILE, '--db', file]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/Run 1 in .* may hold wrong cells.*Recompute/)]);
  const runs = (await open(file).store.call('listRuns')).filter(({ name }) => name === 'Cover against promotions');
  expect(runs.map(({ engineVersion }) => engineVersion)).toEqual([ENGINE_VERSION, 1]);
});
