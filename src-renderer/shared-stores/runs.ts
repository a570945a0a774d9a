import { defineStore } from 'pinia';
import { reactive, watch } from 'vue';
import type { Run } from '@shared/api';
import { InputError } from '@shared/base/errors';
import { nameOf, planOf, type Job } from '@shared/analysis/job';
import { everyPosition } from '@shared/tables/cube';
import { bridge, call } from '../bridge';
import { useApp } from './app';

/** Every run that the window knows of, kept current by main's events. */
export const useRuns = defineStore('runs', () => {
  const byId = reactive(new Map<number, Run>());
  /** A reply or an event that was already on its way must not bring one of these back. */
  const deleted = new Set<number>();
  const put = (run: Run): void => void (deleted.has(run.id) || byId.set(run.id, run));
  bridge.onRun(put);

  /** An event may have overtaken the reply that carries a run, and the event is the newer. */
  function learn(run: Run): Run {
    if (!byId.has(run.id)) byId.set(run.id, run);
    return byId.get(run.id)!;
  }

  const refresh = async (): Promise<void> => (await call('listRuns')).forEach(put);
  const list = (kind: Run['kind']): Run[] =>
    [...byId.values()].filter((run) => run.kind === kind).sort((a, b) => b.id - a.id);
  const start = async (job: Job): Promise<Run> => learn(await call('startRun', job));

  /** The newest wait on each job, by name. An older wait must not cancel a run that the newest shares. */
  const waits = new Map<string, AbortSignal>();

  /** Runs a job to its end and gives all its figures. The run is cancelled once `stale` aborts. */
  async function figuresOf(job: Job, stale: AbortSignal): Promise<Float64Array> {
    waits.set(nameOf(job), stale);
    const { id } = await start(job);
    const ended = (): boolean => byId.get(id)?.status !== 'running';
    if (!ended() && !stale.aborted) {
      await new Promise((resolve) => {
        stale.addEventListener('abort', resolve);
        const stop = watch(ended, () => resolve(stop()));
      });
    }
    if (!ended() && waits.get(nameOf(job)) === stale) await call('cancelRun', { id });
    const run = byId.get(id);
    if (run?.status !== 'done')
      throw new InputError(run?.error ?? 'The run was cancelled. Change an input to run it again.');
    return call('readRun', { id, keep: everyPosition(planOf(job)) });
  }

  async function discard(...runs: Run[]): Promise<void> {
    // They leave the screen first, since a large one takes a while to delete and could be opened meanwhile.
    for (const { id } of runs) {
      deleted.add(id);
      byId.delete(id);
    }
    try {
      for (const { id } of runs) await call('deleteRun', { id });
    } catch (error) {
      for (const { id } of runs) deleted.delete(id);
      await refresh();
      throw error;
    }
  }

  /** Asks first, and says whether they went. */
  async function remove(...runs: Run[]): Promise<boolean> {
    const what = runs.length === 1 ? `“${runs[0].name}” and its` : `${runs.length} runs and their`;
    if (!(await useApp().confirm(`Delete ${what} figures?`, 'Delete'))) return false;
    await discard(...runs);
    return true;
  }

  return { byId, refresh, list, learn, start, figuresOf, discard, remove };
});
