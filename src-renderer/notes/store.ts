import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { titleOf, withBlock, type Note } from '@shared/publish/notes/note';
import type { Block } from '@shared/publish/block';
import { freeName } from '@shared/base/lists';
import { remembered } from '../remembered';
import { shelfOf } from '../shared-stores/documents';

const nameOf = (note: Note): string => titleOf(note) ?? 'Untitled note';

export const useNotes = defineStore('notes', () => {
  const { all, save, remove } = shelfOf('note');
  /** A stored note's id, or an example's place counted down from -1. */
  const opened = remembered('note opened', -1);
  const stored = computed(() => all.value.find(({ id }) => id === opened.value));
  /** An edit of an example, in view while its copy is being stored, so that typing carries on from it. */
  const copying = shallowRef<Note>();
  const note = computed(
    () => copying.value ?? stored.value?.body ?? EXAMPLE_NOTES[-1 - opened.value] ?? EXAMPLE_NOTES[0],
  );

  const blank = (): Note => ({ text: `# ${freeName('New note', all.value)}\n`, blocks: {} });

  async function create(body = blank()): Promise<void> {
    opened.value = await save(nameOf(body), body);
  }

  /** Editing an example makes a copy of it. */
  async function update(body: Note): Promise<void> {
    if (copying.value) return void (copying.value = body);
    if (stored.value) return void (await save(nameOf(body), body, stored.value.id));
    copying.value = body;
    let latest: Note;
    try {
      await create(body);
      latest = copying.value;
    } finally {
      copying.value = undefined;
    }
    if (latest !== body) await update(latest);
  }

  /** Gives the name of the note that the block went into. */
  async function add(block: Block, id?: number): Promise<string> {
    const body = withBlock(all.value.find((each) => each.id === id)?.body ?? blank(), block);
    opened.value = await save(nameOf(body), body, id);
    return nameOf(body);
  }

  return { all, opened, stored, note, create, update, add, remove };
});
