import { resolve } from 'node:path';
import { Script } from 'node:vm';
import { build } from 'vite';
import * as zod from 'zod';

/** Gives a function that loads the Kill Team engine anew on every call, so that nothing at all is left from an earlier solve. */
export async function engineLoader() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      minify: false,
      lib: { entry: resolve('src-shared/games/kill-team/solve.ts'), formats: ['cjs'] },
      rolldownOptions: { external: ['zod'] },
    },
  });
  const load = new Script(`(exports, require) => {${output[0].code}\n;return exports}`).runInThisContext();
  return () => load({}, () => zod);
}
