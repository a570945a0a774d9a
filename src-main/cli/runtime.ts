import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { built } from '../files/paths';

/** Runs a program in this process's place: it gets the terminal and the signals, and its exit status is ours. */
export async function handOver(command: string, args: string[], env: NodeJS.ProcessEnv): Promise<never> {
  const child = spawn(command, args, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit');
  process.exit(status ?? 1);
}

/** better-sqlite3 crashes a Node without Node-API 10, such as 22.12, so there the command starts again on Electron's. */
export async function restartForDatabase(): Promise<void> {
  if (Number(process.versions.napi) >= 10) return;
  const { electronRuntime } = await import('../../scripts/electron-runtime.mjs');
  const args = [built('main/cli.js'), ...process.argv.slice(2)];
  await handOver(electronRuntime({ quiet: true }), args, { ...process.env, ELECTRON_RUN_AS_NODE: '1' });
}
