import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const ALL = 'test/**/*.test.ts';

// Loading the source takes longer than most files' tests, so files share it. One that mocks a module needs its own copy.
const mocking = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  resolve: { alias: { '@shared': resolve('src-shared') } },
  test: {
    // By default Vitest leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [ALL], exclude: mocking, isolate: false, setupFiles: 'test/cold-start.ts' },
      },
      { extends: true, test: { name: 'isolated', include: mocking } },
    ],
  },
});
