import type { Run } from '@shared/api';
import { Desk } from '../desk/desk';
import { Runner } from '../jobs/runner';
import { Store } from '../store/store';
import { RunWatcher } from '../store/watcher';

export interface Services {
  store: Store;
  desk: Desk;
  runner: Runner;
  watcher: RunWatcher;
}

/** Starts the app's threads, which load while the window does. */
export function startServices(database: string, onRun: (run: Run) => void): Services {
  const store = new Store(database);
  const desk = new Desk();
  const runner = new Runner({ store, onRun, prepare: (job) => desk.call('prepare', job) });
  runner.warm();
  return { store, desk, runner, watcher: new RunWatcher(store, onRun) };
}

export async function stopServices({ store, desk, runner, watcher }: Services): Promise<void> {
  watcher.stop();
  await Promise.all([runner.close(), desk.close()]);
  await store.close();
}
