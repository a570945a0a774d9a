import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { writeWhole } from '../../../src-main/files/write';
import { scratch } from '../support';

test('a write that fails part way says why and leaves the old file', async () => {
  const file = scratch('table.csv');
  await writeWhole(file, ['old', new TextEncoder().encode(' rows')]);
  function* filling() {
    yield 'new';
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
  }
  await expect(writeWhole(file, filling())).rejects.toThrow(`Cannot write ${file}: the disk is full`);
  expect(readFileSync(file, 'utf8')).toBe('old rows');
  expect(readdirSync(dirname(file))).toEqual(['table.csv']);
});
