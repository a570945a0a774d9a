import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

const json = (path) => JSON.parse(fs.readFileSync(path, 'utf8'));

test('npm ci compiles nothing: the lockfile says "gypfile": false wherever there is a binding.gyp', () => {
  const native = Object.entries(json('package-lock.json').packages).filter(([folder]) =>
    fs.existsSync(join(folder, 'binding.gyp')),
  );
  expect(Object.fromEntries(native.map(([folder, { gypfile }]) => [folder, gypfile]))).toEqual({
    'node_modules/better-sqlite3': false,
  });
});

describe.runIf(process.platform === 'linux')('starting Electron', () => {
  let folder;
  beforeEach(() => {
    folder = fs.mkdtempSync(join(tmpdir(), 'critmap-'));
    fs.cpSync('scripts', folder, { recursive: true });
  });
  afterEach(() => fs.rmSync(folder, { recursive: true }));

  function put(path, text = '') {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text, { mode: 0o755 });
  }

  /** Runs as an ordinary user, with no program but those put in bin. */
  function run(script) {
    put('main.mjs', `process.getuid = () => 1000; ${script}`);
    const env = { ELECTRON_RUN_AS_NODE: '1', PATH: join(folder, 'bin'), XDG_CACHE_HOME: folder };
    return spawnSync(process.execPath, ['main.mjs'], { cwd: folder, env, encoding: 'utf8' });
  }
  const locate = () => run(`(await import('./electron-runtime.mjs')).electronRuntime({ quiet: true })`);

  test('the download and its error are shown, and stdout is left for data', () => {
    put('node_modules/electron/install.js', `console.log('12%'); console.error('proxy refused'); process.exit(1)`);
    const stderr = expect.stringMatching(/Downloading Electron.*12%.*proxy refused.*download failed/s);
    expect(locate()).toMatchObject({ status: 1, stdout: '', stderr });
  });

  test('missing libraries are named for Ubuntu 24.04 and for earlier releases', () => {
    put('node_modules/electron/install.js');
    put('node_modules/electron/dist/electron');
    put('bin/ldd', '#!/bin/sh\necho "libasound.so.2 => not found"');
    expect(locate().stderr).toMatch(/apt-get install .* libasound2t64 .*earlier.* libasound2\)/);
  });

  test.each([
    ['fails without user namespaces', 1, 1, true],
    ['fails with them', 1, 0, false],
    ['runs without them', 0, 1, false],
  ])('the sandbox, when the app %s', (_case, status, unshare, explained) => {
    put('dist/chrome-sandbox');
    put('bin/unshare', `#!/bin/sh\nexit ${unshare}`);
    const { stderr } = run(
      `(await import('./sandbox.mjs')).explainSandboxOnFailure('dist/electron'); process.exit(${status})`,
    );
    expect(stderr).toEqual(explained ? expect.stringContaining("sudo chmod 4755 'dist/chrome-sandbox'") : '');
  });
});
