import { resolve } from 'node:path';
import { electronRuntime, hasDisplay, isRoot } from '../../../scripts/electron-runtime.mjs';
import { explainSandboxOnFailure } from '../../../scripts/sandbox.mjs';
import { ROOT } from '../../files/paths';
import { handOver } from '../runtime';

export default async function open({ db }: { db?: string }): Promise<void> {
  if (!hasDisplay) {
    console.error('There is no display, so the app cannot open. Here is its first study; see also critmap --help.\n');
    return (await import('./study')).default('cover', { format: 'table' });
  }
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...(db && { CRITMAP_DB: resolve(db) }) };
  const electron = electronRuntime();
  explainSandboxOnFailure(electron);
  // Chromium refuses to start as root with its sandbox on.
  await handOver(electron, [...(isRoot ? ['--no-sandbox'] : []), ROOT], env);
}
