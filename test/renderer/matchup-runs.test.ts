import { createPinia, setActivePinia } from 'pinia';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { BUILT_IN } from '@shared/games/roster';

/** Stands in for main, with runs that go on until they are told to end. */
const jobs = new Map();
let [runs, listener, taken, ids] = [new Map(), undefined, [], 0];
const end = (id, status) => listener({ ...Object.assign(runs.get(id), { status }) });
const main = {
  listRuns: () => [],
  startMatchup({ job: { matchup }, earlier }) {
    taken.push(earlier);
    const run = [...runs.values()].find(({ name }) => name === matchup.name) ?? {
      id: ++ids,
      kind: 'matchup',
      name: matchup.name,
    };
    runs.set(run.id, run);
    jobs.set(run.id, { matchup });
    end(run.id, 'running');
    return { ...run };
  },
  getRun: ({ id }) => ({ job: jobs.get(id) }),
  cancelRun: ({ id }) => end(id, 'cancelled'),
  deleteRun: ({ id }) => runs.delete(id),
};
vi.mock('../../src-renderer/bridge', () => ({
  bridge: { onRun: (given) => (listener = given) },
  call: async (name, input) => main[name](input),
}));
vi.mock('../../src-renderer/rosters/store', () => ({ useRosters: () => ({ all: BUILT_IN }) }));
vi.mock('../../src-renderer/shared-stores/app', () => ({ useApp: () => ({}) }));
vi.stubGlobal('localStorage', { getItem() {}, setItem() {} });
vi.useFakeTimers();
afterAll(() => void vi.unstubAllGlobals().useRealTimers());
const { useMatchups } = await import('../../src-renderer/matchups/store');
const { useRuns } = await import('../../src-renderer/shared-stores/runs');

beforeEach(() => {
  [runs, taken, ids] = [new Map(), [], 0];
  setActivePinia(createPinia());
});

const teams = BUILT_IN.filter(({ name }) => name === 'Elite');
async function change(switches, rosters = teams) {
  useMatchups().change({ action: 'shoot', attackers: rosters, defenders: rosters, switches });
  await vi.runAllTimersAsync();
}
const stored = () => [...runs.values()].map(({ id, status }) => `${id} ${status}`);

test('a change discards the unfinished run before it, and takes cells from that and the last finished one', async () => {
  await change({});
  end(1, 'done');
  await change({ cover: true });
  await change({ obscured: true });
  expect(stored()).toEqual(['1 done', '3 running']);
  expect(taken).toEqual([[], [1], [1, 2]]);
});

test('a run that the user cancelled stays, even when a change passes through it again', async () => {
  await change({});
  end(1, 'cancelled');
  await change({ cover: true });
  expect(stored()).toEqual(['1 cancelled', '2 running']);
  await change({});
  await change({ obscured: true });
  expect(stored()).toEqual(['1 cancelled', '3 running']);
});

test('a run goes on while the other game is looked at', async () => {
  await change({});
  await change({}, [BUILT_IN.find(({ game }) => game === 'warhammer-40k')]);
  expect(stored()).toEqual(['1 running', '2 running']);
  await change({});
  await change({ cover: true });
  expect(stored()).toEqual(['2 running', '3 running']);
});

async function choose(game) {
  useMatchups().game = game;
  await useMatchups().followGame();
  await vi.runAllTimersAsync();
}

test('going back to a game opens its run as it was left, and does not resume it', async () => {
  await change({});
  end(1, 'cancelled');
  await choose('warhammer-40k');
  await choose('kill-team');
  expect(useMatchups().opened).toBe(1);
  await change({ cover: true });
  expect(stored()).toEqual(['1 cancelled', '2 running', '3 running']);
});

test("going back to a game whose run was deleted runs that game's form", async () => {
  await change({ cover: true });
  await choose('warhammer-40k');
  await useRuns().discard(runs.get(1));
  await choose('kill-team');
  expect(useMatchups().run).toMatchObject({ id: 3, name: 'Elite vs Elite (Shoot, cover)' });
});

test('a pick that is taken back leaves no trace in the job', async () => {
  await change({ cover: true, attacker: { picks: {} }, defender: { rules: {}, picks: { scan: false } } });
  expect(jobs.get(1).matchup.switches).toEqual({ cover: true, defender: { picks: { scan: false } } });
});
