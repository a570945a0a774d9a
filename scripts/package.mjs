// Builds the desktop app for this system into dist. Arguments go to electron-builder.
import { dirname } from 'node:path';
import { electronRuntime } from './electron-runtime.mjs';
import { build, run } from './run.mjs';

const args = process.argv.slice(2);

// A Linux build for this machine holds the runtime that the tests use, and so needs no download.
// For anything else, electron-builder fetches the Electron named in package.json.
const elsewhere = args.some((arg) => /^(--(win|mac|x64|arm|ia32|universal)|-[lmow]*[mow][lmow]*$)/.test(arg));
if (process.platform === 'linux' && !elsewhere) args.push(`--config.electronDist=${dirname(electronRuntime())}`);

build();
run(process.execPath, ['node_modules/electron-builder/cli.js', ...args]);
