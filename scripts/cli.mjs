// The command line in a checkout: builds first if a source has changed.
import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, ROOT } from './run.mjs';

const FOLDERS = ['src-shared', 'src-main', 'src-renderer'];
const FILES = ['package.json', 'electron.vite.config.ts', 'scripts/electron-runtime.mjs', 'scripts/sandbox.mjs'];

/** @type {(path: string) => number} */
const changed = (path) => fs.statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const sources = FOLDERS.flatMap((folder) =>
  fs.readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
);
if (Math.max(...[...FOLDERS, ...FILES, ...sources].map(changed)) > changed('out/main/cli.js')) build();

await import(pathToFileURL(join(ROOT, 'out/main/cli.js')).href);
