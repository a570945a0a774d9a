import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The same on every thread of a process. */
const PREFIX = `.critmap-${process.pid}-`;

/** Where to write a file until it is whole. */
export const partialBeside = (path: string): string => join(dirname(path), `${PREFIX}${randomUUID()}.tmp`);

/**
 * If the command is stopped during `work`, its partial files beside `path` are removed first.
 * It listens no longer than that, because a listener makes Ctrl+C wait for whatever this thread is working out.
 */
export async function tidyIfStopped<T>(path: string, work: () => Promise<T>): Promise<T> {
  // In the app, Electron answers the signals.
  if (process.type) return work();
  const release = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
  function stop(signal: NodeJS.Signals): void {
    try {
      for (const name of readdirSync(dirname(path)))
        if (name.startsWith(PREFIX)) rmSync(join(dirname(path), name), { force: true });
    } finally {
      release();
      process.kill(process.pid, signal);
    }
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    return await work();
  } finally {
    release();
  }
}
