// Bundles the benchmarks and runs them on Electron's Node, as the app's workers run.
import { join } from 'node:path';
import { build as bundle } from 'vite';
import { electronRuntime } from './electron-runtime.mjs';
import { AS_NODE, build, ROOT, run } from './run.mjs';

const electron = electronRuntime();
build();
await bundle({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
  build: {
    ssr: 'test/bench/main.ts',
    outDir: 'out/bench',
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false } },
  },
});
run(electron, ['out/bench/main.js', ...process.argv.slice(2)], AS_NODE);
