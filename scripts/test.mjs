// Runs the unit tests, then the journeys in real Electron. `unit ARGS` or `e2e ARGS` runs one half.
import { electronRuntime, hasDisplay } from './electron-runtime.mjs';
import { AS_NODE, build, run } from './run.mjs';

const [half, ...args] = process.argv.slice(2);
if (half && half !== 'unit' && half !== 'e2e') {
  console.error('Usage: npm test [-- unit|e2e [ARGUMENTS]]');
  process.exit(2);
}

const electron = electronRuntime({ needsXvfb: half !== 'unit' && !hasDisplay });
build();

// The host's Node is named so that the command line can be tested on it too.
if (half !== 'e2e') {
  const env = { ...AS_NODE.env, CRITMAP_TEST_NODE: process.execPath };
  run(electron, ['node_modules/vitest/vitest.mjs', 'run', ...args], { env });
}
if (half !== 'unit') {
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args];
  if (hasDisplay) run(process.execPath, playwright);
  else {
    const env = { ...process.env, CRITMAP_TEST_XVFB: '-screen 0 1920x1200x24' };
    run('xvfb-run', ['-a', '-s', env.CRITMAP_TEST_XVFB, process.execPath, ...playwright], { env });
  }
}
