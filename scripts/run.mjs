import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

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

/** Builds the app. Its messages go to stderr, because stdout is for data. */
export const build = () => run(process.execPath, ['scripts/build.mjs'], { stdio: ['ignore', 2, 2] });
