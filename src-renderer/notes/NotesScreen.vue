<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { EXAMPLE_NOTES } from '@shared/publish/notes/examples';
import { readSource } from '@shared/publish/notes/note';
import { movedSince, printedOf, titleOf, type Move, type Renderings } from '@shared/publish/notes/render';
import { NOTE_FILES, type NoteFormat } from '@shared/publish/export';
import { plural } from '@shared/base/words';
import { tableOf } from '@shared/tables/table';
import { call } from '../bridge';
import DataTable from '../components/DataTable.vue';
import SelectField from '../components/SelectField.vue';
import { useInView } from '../live';
import { saveExport } from '../publish/save';
import { saveAgain, unsaved } from '../shared-stores/documents';
import { showMinute } from '../times';
import BlockList from './BlockList.vue';
import NotePreview from './NotePreview.vue';
import { forgetRenderings, renderingsOf, stopRenderings, upgraded } from './renderings';
import ReviewButton from './ReviewButton.vue';
import { useNotes } from './store';

const notes = useNotes();
const inView = useInView();
const editor = useTemplateRef('editor');
const format = ref<NoteFormat>('html');
const renderings = shallowRef<Renderings>(new Map());
/** Each note opened gets a new box, or Undo would bring in the text of the last. */
const openings = ref(0);
const moved = shallowRef<Move[]>();
const title = computed(() => titleOf(notes.note, renderings.value) ?? 'Untitled note');
const exportedAt = computed(() => notes.note.exported && showMinute(notes.note.exported.at));

/** Gives the figures, unless the note was left or changed first. */
async function refresh(): Promise<Renderings | undefined> {
  const { note } = notes;
  stopRenderings(inView.value ? note : undefined);
  if (!inView.value) return undefined;
  const fresh = await renderingsOf(note, (soFar) => note === notes.note && (renderings.value = soFar));
  if (!fresh || note !== notes.note) return undefined;
  // Most typing changes no block, and the preview has been drawn for it already.
  if ([...fresh].some(([name, block]) => renderings.value.get(name) !== block)) renderings.value = fresh;
  const next = upgraded(note);
  if (notes.stored && next !== note) await notes.update(next);
  return fresh;
}
watch([() => notes.note, inView], refresh, { immediate: true });
watch(
  () => notes.opened,
  () => {
    moved.value = undefined;
    // An example turns into its copy in the middle of typing, and that is still one note.
    if (document.activeElement !== editor.value) openings.value++;
  },
);

async function recompute(): Promise<void> {
  forgetRenderings();
  const fresh = await refresh();
  if (fresh) moved.value = movedSince(notes.note.exported?.figures ?? {}, printedOf(fresh));
}

async function exportNote(): Promise<void> {
  const { note, opened } = notes;
  const saved = await saveExport(title.value, { kind: 'note', note, format: format.value });
  if (!saved || format.value === 'source' || !notes.stored || opened !== notes.opened) return;
  const rendered = await renderingsOf(note);
  if (!rendered) return;
  const figures = printedOf(rendered);
  moved.value = undefined;
  await notes.update({ ...notes.note, exported: { at: new Date().toISOString(), figures } });
}

async function openSource(): Promise<void> {
  const text = await call('openText', { kind: 'md' });
  if (text !== null) await notes.create(readSource(text));
}

const onType = (): Promise<void> => notes.type(editor.value!.value);

function insert(name: string): void {
  editor.value!.focus();
  // The one way to insert that Undo knows of. It fires the input event, too.
  document.execCommand('insertText', false, `{{${name}}}`);
}
</script>

<template>
  <div class="screen notes">
    <section class="inputs" aria-label="Notes">
      <div class="row tight">
        <button class="primary grow" @click="notes.create()">New note</button>
        <button @click="openSource">Open a source…</button>
      </div>
      <ReviewButton />
      <ul class="choices">
        <li v-for="{ id, name } in notes.all" :key="id">
          <button :aria-current="id === notes.opened" @click="notes.opened = id">
            <span class="clip" :title="name">{{ name }}</span>
          </button>
        </li>
        <li v-for="(example, i) in EXAMPLE_NOTES" :key="`example ${i}`">
          <button :aria-current="notes.note === example" @click="notes.opened = -1 - i">
            <span class="clip">{{ titleOf(example) }}</span><span class="small muted">Example</span>
          </button>
        </li>
      </ul>
      <BlockList :model-value="notes.note" @update:model-value="notes.update" @insert="insert" />
    </section>
    <div class="outputs">
      <div class="row">
        <h1 class="grow clip" :title="title">{{ title }}</h1>
        <button @click="recompute">Recompute</button>
        <SelectField
          v-model="format"
          label="Export as"
          bare
          :options="Object.entries(NOTE_FILES).map(([key, { name }]) => [key as NoteFormat, name] as const)"
        />
        <button class="primary" @click="exportNote">Export…</button>
        <button v-if="notes.stored" @click="notes.remove(notes.stored)">Delete</button>
      </div>
      <section v-if="moved" class="card moved" aria-label="Moved figures">
        <div class="row">
          <p class="grow" role="status">
            {{
              exportedAt
                ? `${moved.length ? plural(moved.length, 'figure') : 'No figure'} moved since the export of ${exportedAt}.`
                : 'Every figure was worked out again. Once this note has been exported, any that move are listed here.'
            }}
          </p>
          <button class="quiet" @click="moved = undefined">Dismiss</button>
        </div>
        <DataTable
          v-if="moved.length"
          :table="
            tableOf(
              '',
              ['Block', 'Figure', 'Was', 'Now'],
              moved.map(({ block, what, was, now }) => [block, what, was, now]),
              2,
            )
          "
        />
      </section>
      <div class="panes">
        <textarea
          :key="openings"
          ref="editor"
          aria-label="Note text, in Markdown"
          :value="notes.note.text"
          spellcheck="false"
          @input="onType"
        />
        <NotePreview :text="notes.note.text" :renderings="renderings" />
      </div>
      <div v-if="unsaved.has(notes.opened)" class="row">
        <p class="problem grow">This note's last changes are not saved. Export its source to keep them elsewhere.</p>
        <button @click="saveAgain">Try again</button>
      </div>
      <p v-else class="small muted">
        {{ notes.stored ? 'Saved as you type.' : 'This is an example. Editing it makes a copy of your own.' }} Add live
        tables, charts and figures from any screen with “Export or add to note”.
      </p>
    </div>
  </div>
</template>

<style scoped>
.notes {
  grid-template-columns: 270px minmax(0, 1fr);
}
.outputs {
  padding-bottom: 10px;
}
.moved :deep(.scroll) {
  max-height: 170px;
}
.outputs > .panes {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 12px;
  min-height: 200px;
}
/* Or the grid measures the whole of a long note again at every key press. */
.panes > * {
  contain: strict;
}
textarea {
  padding: 12px;
  resize: none;
  font:
    12.5px/1.6 ui-monospace,
    Menlo,
    Consolas,
    'DejaVu Sans Mono',
    monospace;
}
@media (max-width: 1250px) {
  .notes {
    grid-template-columns: 250px minmax(0, 1fr);
  }
  h1 {
    font-size: 16px;
  }
}
</style>
