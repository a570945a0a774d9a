import { expect, test } from 'vitest';
import { copyOnEdit } from '../../src-renderer/shared-stores/copy-on-edit';

function setUp(failures = 0) {
  const writes: string[] = [];
  const editor = copyOnEdit<string>({
    isStored: () => writes.length > 0,
    save: async (text) => writes.push(`save ${text}`),
    async copy(text) {
      await Promise.resolve();
      if (failures-- > 0) throw new Error('Disk full');
      writes.push(`copy ${text}`);
    },
    fitToCopy: (text) => text.toUpperCase(),
  });
  return { writes, ...editor };
}

test('fast edits make one copy, which ends as the last of them', async () => {
  const { writes, edit, pending } = setUp();
  const edits = ['a', 'b', 'c'].map(edit);
  expect(pending.value).toBe('c');
  await Promise.all(edits);
  await edit('d');
  expect(writes).toEqual(['copy a', 'save C', 'save d']);
});

test('after a copy fails, the next edit tries again', async () => {
  const { writes, edit } = setUp(1);
  await expect(edit('a')).rejects.toThrow('Disk full');
  await edit('b');
  expect(writes).toEqual(['copy b']);
});
