import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Pool } from '../../src-main/threads/pool';
import { scratch } from './support';

test('a worker file is not loaded by require, during which killing its thread would abort the process', async () => {
  const file = scratch('worker.mjs');
  writeFileSync(
    file,
    `Error.stackTraceLimit = Infinity;
    const { stack } = new Error();
    export default () => ({ value: stack });`,
  );
  const pool = new Pool(file);
  onTestFinished(() => pool.destroy());
  const stack = await pool.call('stack');
  expect(stack).toContain('worker.mjs');
  expect(stack).not.toContain('cjs/loader');
});
