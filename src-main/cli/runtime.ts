import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { WATCH_ME } from '../../scripts/parent.mjs';
import { STOP_SIGNALS } from '../files/partial';
import { built } from '../files/paths';

/** Runs a program in this process's place: it gets the terminal and the signals, and its exit status is ours. */
export async function handOver(command: string, args: string[], env: NodeJS.ProcessEnv): Promise<never> {
  const child = spawn(command, args, { stdio: 'inherit', env: { ...env, ...WATCH_ME } });
  for (const signal of STOP_SIGNALS) process.on(signal, () => child.kill(signal));
  const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  process.exit(status ?? 128 + constants.signals[signal]);
}

/** better-sqlite3 crashes a Node without Node-API 10, such as 22.12, so there the command starts again on Electron's. */
export async function restartForDatabase(): Promise<void> {
  if (Number(process.versions.napi) >= 10) return;
  const { electronRuntime } = await import('../../scripts/electron-runtime.mjs');
  const args = [built('main/cli.js'), ...process.argv.slice(2)];
  await handOver(electronRuntime({ quiet: true }), args, { ...process.env, ELECTRON_RUN_AS_NODE: '1' });
}
