import type { Run } from '@shared/api';
import { messageOf } from '@shared/base/errors';
import type { Store } from './store';

const EVERY_MS = 1000;

/** Reports the runs that another process, such as the command line, adds or advances. */
export class RunWatcher {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    private readonly onRun: (run: Run) => void,
  ) {}

  start(): void {
    this.stop();
    let version: number | undefined;
    let seen: Set<string> | undefined;
    const look = async (): Promise<void> => {
      const now = await this.store.call('dataVersion');
      if (now === version || timer !== this.timer) return;
      version = now;
      const runs = await this.store.call('listRuns');
      for (const run of runs) if (!seen?.has(JSON.stringify(run))) this.onRun(run);
      seen = new Set(runs.map((run) => JSON.stringify(run)));
    };
    const timer = (this.timer = setInterval(() => {
      look().catch((error) => {
        // The window's own calls fail in the same way, and show why.
        console.error(messageOf(error));
        clearInterval(timer);
      });
    }, EVERY_MS));
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
