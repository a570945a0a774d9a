import { defineStore } from 'pinia';
import { computed } from 'vue';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { withBlock, type Note } from '@shared/publish/notes/note';
import { titleOf } from '@shared/publish/notes/render';
import type { Block } from '@shared/publish/block';
import { freeName } from '@shared/base/lists';
import { remembered } from '../remembered';
import { copyOnEdit } from '../shared-stores/copy-on-edit';
import { shelfOf } from '../shared-stores/documents';

/** A stored name holds no figure, which would go out of date. */
const nameOf = (note: Note): string => titleOf(note) ?? 'Untitled note';

export const useNotes = defineStore('notes', () => {
  const { all, loaded, save, saveSoon, remove } = shelfOf('note');
  /** A stored note's id, or an example's place counted down from -1. */
  const opened = remembered('note opened', -1);
  const stored = computed(() => all.value.find(({ id }) => id === opened.value));
  const { edit: update, pending } = copyOnEdit<Note>({
    isStored: () => Boolean(stored.value),
    save: (body) => save(nameOf(body), body, stored.value!.id),
    copy: create,
  });
  /** An edit of an example is in view while its copy is being stored, so that typing carries on from it. */
  const note = computed(
    () => pending.value ?? stored.value?.body ?? EXAMPLE_NOTES[-1 - opened.value] ?? EXAMPLE_NOTES[0],
  );

  const blank = (): Note => ({ text: `# ${freeName('New note', all.value)}\n`, blocks: {} });

  async function create(body = blank()): Promise<void> {
    opened.value = await save(nameOf(body), body);
  }

  /** A note's blocks can hold dozens of rosters, which is too much to store at every keystroke. */
  async function type(text: string): Promise<void> {
    const body = { ...note.value, text };
    if (stored.value && !pending.value) saveSoon(nameOf(body), body, stored.value.id);
    else await update(body);
  }

  /** Gives the name of the note that the block went into. */
  async function add(block: Block, id?: number): Promise<string> {
    const body = withBlock(all.value.find((each) => each.id === id)?.body ?? blank(), block);
    opened.value = await save(nameOf(body), body, id);
    return nameOf(body);
  }

  return { all, loaded, opened, stored, note, create, update, type, add, remove };
});
