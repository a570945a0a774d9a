import { defineStore } from 'pinia';
import { computed } from 'vue';
import { EXAMPLE_NOTES } from '@shared/notes/examples';
import { titleOf, withBlock, type Note } from '@shared/notes/note';
import type { Block } from '@shared/publish/block';
import { remembered } from '../remembered';
import { shelfOf } from '../stores/documents';

const BLANK: Note = { text: '# New note\n', blocks: {} };
const nameOf = (note: Note): string => titleOf(note) ?? 'Untitled note';

export const useNotes = defineStore('notes', () => {
  const { all, save, remove } = shelfOf('note');
  /** A stored note's id, or an example's place counted down from -1. */
  const opened = remembered('note opened', -1);
  const stored = computed(() => all.value.find(({ id }) => id === opened.value));
  const note = computed(() => stored.value?.body ?? EXAMPLE_NOTES[-1 - opened.value] ?? EXAMPLE_NOTES[0]);

  async function create(body = BLANK): Promise<void> {
    opened.value = await save(nameOf(body), body);
  }

  /** The edit that waits for the copy of an example to be stored. */
  let waiting: Note | undefined;

  /** Editing an example makes a copy of it. */
  async function update(body: Note): Promise<void> {
    if (stored.value) return void (await save(nameOf(body), body, stored.value.id));
    const copying = waiting !== undefined;
    waiting = body;
    if (copying) return;
    try {
      await create(body);
      if (waiting !== body) await update(waiting);
    } finally {
      waiting = undefined;
    }
  }

  /** Gives the name of the note that the block went into. */
  async function add(block: Block, id?: number): Promise<string> {
    const body = withBlock(all.value.find((each) => each.id === id)?.body ?? BLANK, block);
    opened.value = await save(nameOf(body), body, id);
    return nameOf(body);
  }

  return { all, opened, stored, note, create, update, add, remove };
});
