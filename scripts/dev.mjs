// The app with hot reloading.
import { electronRuntime, isRoot } from './electron-runtime.mjs';
import { run } from './run.mjs';
import { explainSandboxOnFailure } from './sandbox.mjs';

process.env.ELECTRON_EXEC_PATH = electronRuntime();
explainSandboxOnFailure(process.env.ELECTRON_EXEC_PATH);
run(process.execPath, [
  'node_modules/electron-vite/bin/electron-vite.js',
  'dev',
  '--watch',
  ...(isRoot ? ['--noSandbox'] : []),
  ...process.argv.slice(2),
]);
