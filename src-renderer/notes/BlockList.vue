<script setup lang="ts">
import { computed, ref } from 'vue';
import { withReviewInputs, type ReviewInputs, type ReviewSource } from '@shared/analysis/review/source';
import { namesUsed, type Note } from '@shared/publish/notes/note';
import type { Block } from '@shared/publish/block';
import { withHeldAxesFixed } from '@shared/publish/held-axes';
import { following, sharesInputs } from '@shared/publish/inputs';
import type { Source } from '@shared/publish/source';
import { listed } from '@shared/base/words';
import { setAt } from '@shared/base/paths';
import PublishDialog from '../publish/PublishDialog.vue';
import { useApp } from '../shared-stores/app';
import BlockInputs from './BlockInputs.vue';
import { prepareUpgrades, upgraded } from './renderings';

const note = defineModel<Note>({ required: true });
const emit = defineEmits<{ insert: [name: string] }>();
const styling = ref<string>();
const editing = ref<{ name: string; others: string[]; together: boolean }>();
const used = computed(() => namesUsed(note.value.text));
const sourceOf = (name: string): Source => withHeldAxesFixed(note.value.blocks[name]).source;

/** Who shares the inputs is settled here, so that an edit on its way past another block's does not carry that along. */
async function edit(name: string): Promise<void> {
  const source = sourceOf(name);
  const others = Object.keys(note.value.blocks).filter(
    (other) => other !== name && sharesInputs(source, sourceOf(other)),
  );
  // Positions can be read only against the inputs that they were picked from.
  const { text } = note.value;
  await prepareUpgrades(note.value, [name, ...others]);
  if (note.value.text === text) editing.value = { name, others, together: true };
}

/** Changes the block being edited, and those that go with it. */
function changeSources(change: (source: Source, edited: Source) => Source): void {
  const { name, others, together } = editing.value!;
  const pinned = upgraded(note.value);
  const edited = withHeldAxesFixed(pinned.blocks[name]).source;
  note.value = [name, ...(together ? others : [])].reduce((next, each) => {
    const { source, look } = withHeldAxesFixed(pinned.blocks[each]);
    return setAt(next, ['blocks', each], { source: change(source, edited), look });
  }, pinned);
}

const setInputs = (after: Source): void => changeSources((source, before) => following(source, before, after));

/** Each block of a review holds a different part of a roster, so each takes its own from the one that was picked. */
const setReview = (change: Partial<ReviewInputs>): void =>
  changeSources((source) => withReviewInputs(source as ReviewSource, change));

function setBlock(name: string, block: Block | undefined): void {
  note.value = setAt(note.value, ['blocks', name], block);
  styling.value = undefined;
}

async function remove(name: string): Promise<void> {
  if (await useApp().confirm(`Remove ${name} and its inputs from the note?`, 'Remove')) setBlock(name, undefined);
}
</script>

<template>
  <h2>Live blocks</h2>
  <p v-if="!Object.keys(note.blocks).length" class="muted">
    None yet. Add one from any screen with “Export or add to note”.
  </p>
  <ul class="blocks">
    <li v-for="(block, name) in note.blocks" :key="name" class="row tight">
      <button
        class="quiet grow clip name"
        :aria-label="`Insert ${name}`"
        :title="`Insert this ${block.look.show} at the cursor`"
        @click="emit('insert', name)"
      >
        {{ name }}
      </button>
      <button class="quiet small" :aria-label="`Look of ${name}`" @click="styling = name">Look</button>
      <button class="quiet small" :aria-label="`Inputs of ${name}`" @click="edit(name)">Inputs</button>
      <button
        v-if="!used.includes(name)"
        class="quiet small"
        :aria-label="`Remove ${name}`"
        title="It is no longer in the text"
        @click="remove(name)"
      >
        Remove
      </button>
    </li>
  </ul>
  <PublishDialog
    v-if="styling"
    :block="note.blocks[styling]"
    editing
    @change="setBlock(styling, $event)"
    @close="styling = undefined"
  />
  <BlockInputs
    v-if="editing"
    :model-value="sourceOf(editing.name)"
    :title="`Inputs of ${editing.name}`"
    @update:model-value="setInputs"
    @review="setReview"
    @close="editing = undefined"
  >
    <label v-if="editing.others.length" class="check"
      ><input v-model="editing.together" type="checkbox" />Change them in {{ listed(editing.others) }} too</label
    >
  </BlockInputs>
</template>

<style scoped>
.blocks {
  padding: 0;
}
.name {
  color: var(--ink) !important;
  text-align: left;
}
</style>
