import { expect, onTestFinished, test } from 'vitest';
import { DOCUMENTS, documentKind } from '@shared/documents';
import { planOf } from '@shared/analysis/job';
import { Runner } from '../../../src-main/jobs/runner';
import { Store } from '../../../src-main/store/store';
import { prepare, releasedDatabase } from '../support';

function open() {
  const store = new Store(releasedDatabase());
  onTestFinished(() => store.close());
  async function expectFigures(id: number) {
    const { run, job } = await store.call('getRun', id);
    const prepared = prepare(job);
    const { mapping: _, ...inputs } = job;
    expect([prepared.cells, JSON.parse(prepared.inputs)]).toMatchObject([run.cells, inputs]);
    const fresh = [...planOf(job).compute(0, run.done)];
    expect([...(await store.call('readCells', id, 0, run.done))]).toEqual(
      fresh.map((figure) => (Number.isFinite(figure) ? expect.closeTo(figure, 9) : figure)),
    );
  }
  return { store, expectFigures };
}

test("every document of the first release's database passes its schema with nothing dropped", async () => {
  const { store } = open();
  const found: string[] = [];
  for (const kind of documentKind.options) {
    for (const { body } of await store.call('listDocuments', kind)) {
      expect(DOCUMENTS[kind].parse(body)).toMatchObject(body as object);
      found.push(kind);
    }
  }
  expect(found.sort()).toEqual(['effect', 'note', 'roster', 'roster', 'scenario', 'settings']);
});

test('its runs parse, and hold the figures that the engine gives', async () => {
  const { store, expectFigures } = open();
  const runs = await store.call('listRuns');
  expect(runs.map(({ name, kind, status }) => [name, kind, status])).toEqual([
    ['Army against army', 'matchup', 'done'],
    ['Team against team', 'matchup', 'done'],
    ['Unfinished fights', 'sweep', 'running'],
    ['Cover against promotions', 'sweep', 'done'],
  ]);
  for (const { id } of runs) await expectFigures(id);
});

test('its unfinished run resumes', async () => {
  const { store, expectFigures } = open();
  const runner = new Runner({ store, prepare, onRun: () => undefined });
  expect((await store.call('getRun', 2)).run).toMatchObject({ done: 25, cells: 60 });
  await runner.resumeInterrupted();
  await runner.finished(2);
  await runner.close();
  expect((await store.call('getRun', 2)).run).toMatchObject({ status: 'done', done: 60 });
  await expectFigures(2);
});
