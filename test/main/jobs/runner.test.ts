import { expect, onTestFinished, test } from 'vitest';
import { SUPERSEDED, type Run } from '@shared/api';
import { InputError } from '@shared/base/errors';
import { QueryWorkers } from '../../../src-main/queries/query-workers';
import { Runner } from '../../../src-main/jobs/runner';
import { Store } from '../../../src-main/store/store';
import { FAULTY_WORKER, figuresOf, jobOf, LONG_SWEEP, prepare, scratch, SWEEP } from '../support';

const long = jobOf(LONG_SWEEP);
const expected = Buffer.from(figuresOf(long).buffer);

function open(file = scratch()) {
  const store = new Store(file);
  const events: Run[] = [];
  const advanced = Promise.withResolvers<void>();
  const onRun = (run: Run) => {
    events.push(run);
    if (run.done) advanced.resolve();
  };
  const runner = new Runner({ store, prepare, onRun, workers: 2, workerFile: FAULTY_WORKER });
  onTestFinished(() => runner.close().then(() => store.close()));
  const stateOf = async (id: number) => (await store.call('getRun', id)).run;
  const finish = async ({ id }: Run) => runner.finished(id).then(() => stateOf(id));
  const isExact = async (id: number) =>
    expected.equals(Buffer.from((await store.call('readCells', id, 0, long.cells)).buffer));
  return { store, runner, events, advanced: advanced.promise, stateOf, finish, isExact };
}

test('a cancelled run resumes to the same figures', async () => {
  const { runner, advanced, stateOf, finish, isExact } = open();
  const { id } = await runner.start(long);
  await advanced;
  await runner.cancel(id);
  const paused = await stateOf(id);
  expect(paused.status).toBe('cancelled');
  expect(paused.done).toBeLessThan(long.cells);
  expect(await finish(await runner.resume(id))).toMatchObject({ status: 'done', done: long.cells });
  expect(await isExact(id)).toBe(true);
});

test('a run that was under way resumes at the next start', async () => {
  const first = open();
  const run = await first.runner.start(long);
  await first.advanced;
  await first.runner.close();
  expect((await first.stateOf(run.id)).status).toBe('running');

  const second = open(first.store.file);
  await second.runner.resumeInterrupted();
  expect((await second.finish(run)).status).toBe('done');
  expect(await second.isExact(run.id)).toBe(true);
});

test('two runners share one run in one database', async () => {
  const file = scratch();
  const both = [open(file), open(file)];
  const runs = await Promise.all(both.map(async ({ runner, finish }) => finish(await runner.start(long, true))));
  expect(runs).toMatchObject([
    { id: 1, status: 'done' },
    { id: 1, status: 'done' },
  ]);
  expect(await both[0].isExact(1)).toBe(true);
});

test('a sweep stuck in a cell holds up no study, and can be cancelled', async () => {
  const { runner, finish } = open();
  const stuck = await runner.start(jobOf({ ...SWEEP, name: 'Hangs' }));
  const ending = finish(stuck);
  expect((await finish(await runner.start(jobOf(SWEEP, 'study')))).status).toBe('done');
  await runner.cancel(stuck.id);
  await ending;
  expect(await finish(stuck)).toMatchObject({ status: 'cancelled', done: 0 });
});

test('a stuck study gives way to the one that replaces it', async () => {
  const { runner, events, finish } = open();
  const stuck = await runner.start({ ...jobOf({ ...SWEEP, name: 'Hangs' }, 'study'), name: SWEEP.name });
  expect((await finish(await runner.start(jobOf(SWEEP, 'study')))).status).toBe('done');
  expect(events).toContainEqual({ ...stuck, status: 'cancelled' });
});

test.each(['sweep', 'study'])('a worker that dies fails its %s, and the next one runs', async (kind) => {
  const { runner, events, finish } = open();
  await expect(finish(await runner.start(jobOf({ ...SWEEP, name: 'Dies' }, kind)))).rejects.toThrow(
    'A worker thread stopped',
  );
  expect(events.at(-1)).toMatchObject({ status: 'failed', error: expect.stringContaining('A worker thread stopped') });
  expect((await finish(await runner.start(jobOf(SWEEP, kind)))).status).toBe('done');
});

test('a query worker drops a superseded question even if it is stuck, and keeps the kind of an error', async () => {
  const queries = new QueryWorkers(undefined, FAULTY_WORKER);
  onTestFinished(() => queries.close());
  await expect(queries.call('prepare', { kind: 'sweep', sweep: {} })).rejects.toThrow(InputError);
  const stuck = expect(queries.ask('a', 'Hangs')).rejects.toThrow(SUPERSEDED);
  await new Promise(setImmediate);
  const question = { topic: 'evaluate', input: SWEEP.base };
  const answers = await Promise.all([queries.ask('b', question), queries.ask('a', question)]);
  expect(answers).toMatchObject([{ notes: [] }, { notes: [] }]);
  await stuck;
});

test('a stuck long question holds up no short one, and stops when it is withdrawn', async () => {
  const queries = new QueryWorkers(undefined, FAULTY_WORKER);
  onTestFinished(() => queries.close());
  const stuck = expect(queries.ask('note', 'Hangs')).rejects.toThrow(SUPERSEDED);
  expect(await queries.ask('odds', { topic: 'evaluate', input: SWEEP.base })).toMatchObject({ notes: [] });
  expect(await queries.call('prepare', { kind: 'sweep', sweep: SWEEP })).toMatchObject({ kind: 'sweep' });
  const next = queries.ask('matters', { topic: 'insights', input: SWEEP.base });
  queries.withdraw('note');
  await stuck;
  expect(await next).toHaveProperty('metrics');
});
