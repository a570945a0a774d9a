import type { Run } from '@shared/api';
import { QueryWorkers } from '../queries/query-workers';
import { Runner } from '../jobs/runner';
import { Store } from '../store/store';
import { RunWatcher } from '../store/watcher';

export interface Services {
  store: Store;
  queries: QueryWorkers;
  runner: Runner;
  watcher: RunWatcher;
}

/** Starts the app's threads, which load while the window does. */
export function startServices(database: string, onRun: (run: Run) => void): Services {
  const store = new Store(database);
  const queries = new QueryWorkers(store);
  const runner = new Runner({ store, onRun, givesWay: true, prepare: (job) => queries.call('prepare', job) });
  runner.warm();
  return { store, queries, runner, watcher: new RunWatcher(store, onRun) };
}

export async function stopServices({ store, queries, runner, watcher }: Services): Promise<void> {
  watcher.stop();
  await Promise.all([runner.close(), queries.close()]);
  await store.reclaim(true);
  await store.close();
}
