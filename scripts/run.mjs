import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { APP_MARKS, isFresh } from './fresh.mjs';
import { WATCH_ME } from './parent.mjs';

export const ROOT = join(import.meta.dirname, '..');

/** Makes Electron behave as plain Node. better-sqlite3 needs a newer Node than the host may have. */
export const AS_NODE = { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };

/**
 * Runs a command in the project's folder, and exits with its status if it fails.
 * @type {(command: string, args: string[], options?: import('node:child_process').SpawnSyncOptions) => void}
 */
export const run = (command, args, options) => {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
};

/** Builds the app if a source has changed. Its messages go to stderr, because stdout is for data. */
export function build() {
  if (isFresh(APP_MARKS)) return;
  run(process.execPath, ['scripts/build.mjs'], { stdio: ['ignore', 2, 2], env: { ...process.env, ...WATCH_ME } });
}
