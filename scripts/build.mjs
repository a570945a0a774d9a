// Builds out/main, out/preload and out/renderer. With --types, also the engine's declarations in out/types.
import fs from 'node:fs';
import { join } from 'node:path';
import { build } from 'electron-vite';
import { ROOT, run } from './run.mjs';

process.chdir(ROOT);
fs.mkdirSync('out', { recursive: true });

// Built aside and then swapped in, so that a failed or simultaneous build never leaves half an app.
const started = new Date();
const scratch = fs.mkdtempSync(join(ROOT, 'out', '.build-'));
try {
  await build({ logLevel: 'warn', build: { outDir: scratch } });
  const cli = join(scratch, 'main/cli.js');
  fs.chmodSync(cli, 0o755);
  // A source that was saved during the build must still count as newer.
  fs.utimesSync(cli, started, started);
  for (const part of fs.readdirSync(scratch)) {
    if (fs.existsSync(join('out', part))) fs.renameSync(join('out', part), join(scratch, `old-${part}`));
    fs.renameSync(join(scratch, part), join('out', part));
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}

if (process.argv.includes('--types')) {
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
}
