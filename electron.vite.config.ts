import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

const alias = { '@shared': resolve('src-shared') };

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command line and the engine also run on plain Node.
      target: 'node20.19',
      // Every thread loads zod, and one trimmed file loads much faster than its hundred modules.
      // It stays a dependency for the engine's types. ECharts, like all devDependencies, is bundled too.
      externalizeDeps: { exclude: ['zod'] },
      rolldownOptions: {
        input: {
          app: 'src-main/app/main.ts',
          cli: 'src-main/cli/main.ts',
          engine: 'src-shared/index.ts',
          'compute-worker': 'src-main/jobs/compute-worker.ts',
          'query-worker': 'src-main/queries/query-worker.ts',
          'export-worker': 'src-main/export/export-worker.ts',
          'store-worker': 'src-main/store/store-worker.ts',
        },
        output: {
          // Beside the entries, because paths.ts counts on its depth.
          chunkFileNames: '[name]-[hash].js',
          // V8 can fold a const, but not a var, into the solvers' loops.
          topLevelVar: false,
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { input: 'src-main/ipc/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [vue()],
    build: {
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: resolve('src-renderer/index.html') },
    },
  },
});
