// Builds out/main, out/preload and out/renderer. With --types, also the engine's declarations in out/types.
// With --if-changed, what is up to date is left alone.
import fs from 'node:fs';
import { join } from 'node:path';
import { build } from 'electron-vite';
import { APP_MARKS, isFresh, TYPES_MARK } from './fresh.mjs';
import { watchParent } from './parent.mjs';
import { ROOT, run } from './run.mjs';

watchParent();
process.chdir(ROOT);
fs.mkdirSync('out', { recursive: true });

// A source that is saved during the build must still count as newer.
const started = new Date();
/** @type {(marks: string[]) => boolean} */
const isWanted = (marks) => !(process.argv.includes('--if-changed') && isFresh(marks));

// Built aside and then swapped in, so that a failed or simultaneous build never leaves half an app.
if (isWanted(APP_MARKS)) {
  const scratch = fs.mkdtempSync(join(ROOT, 'out', '.build-'));
  process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  await build({ logLevel: 'warn', build: { outDir: scratch } });
  fs.chmodSync(join(scratch, 'main/cli.js'), 0o755);
  for (const mark of APP_MARKS) fs.utimesSync(join(scratch, mark), started, started);
  for (const part of fs.readdirSync(scratch)) {
    if (fs.existsSync(join('out', part))) fs.renameSync(join('out', part), join(scratch, `old-${part}`));
    fs.renameSync(join(scratch, part), join('out', part));
  }
}

if (process.argv.includes('--types') && isWanted([TYPES_MARK])) {
  fs.rmSync('out/types', { recursive: true, force: true });
  run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json']);
  // Node's module resolution wants extensions, which the sources leave to the bundler.
  for (const name of fs.readdirSync('out/types', { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join('out/types', name);
    const text = fs.readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])\.[^'"]*/g, (path) => {
      return fs.existsSync(join(file, '..', `${path}.d.ts`)) ? `${path}.js` : `${path}/index.js`;
    });
    fs.writeFileSync(file, text);
  }
  fs.utimesSync(join('out', TYPES_MARK), started, started);
}
