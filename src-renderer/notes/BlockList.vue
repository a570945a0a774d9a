<script setup lang="ts">
import { computed, ref } from 'vue';
import { namesUsed, type Note } from '@shared/notes/note';
import type { Block } from '@shared/publish/block';
import type { Source } from '@shared/publish/source';
import { getAt, setAt } from '@shared/scenario/paths';
import type { Scenario } from '@shared/scenario/scenario';
import ModalDialog from '../components/ModalDialog.vue';
import ScenarioForm from '../forms/ScenarioForm.vue';
import PublishDialog from '../publish/PublishDialog.vue';

const note = defineModel<Note>({ required: true });
const emit = defineEmits<{ insert: [name: string] }>();
const styling = ref<string>();
const editing = ref<string>();
const used = computed(() => namesUsed(note.value.text));

/** Where a source keeps its scenarios, and the fields that its axes set. */
function inputsOf(source: Source): { paths: string[]; hidden: string[] } {
  if (source.kind === 'sweep') return { paths: ['sweep.base'], hidden: source.sweep.axes.map(({ path }) => path) };
  if (source.kind === 'distribution') return { paths: ['scenario'], hidden: [] };
  if (source.kind === 'matchup') return { paths: [], hidden: [] };
  return {
    paths: source.comparison.options.map((_, i) => `comparison.options.${i}.scenario`),
    hidden: source.comparison.axes.map(({ path }) => path),
  };
}

const source = computed(() => note.value.blocks[editing.value!].source);
const sharing = computed(() =>
  Object.keys(note.value.blocks).filter(
    (name) => JSON.stringify(note.value.blocks[name].source) === JSON.stringify(source.value),
  ),
);

/** Blocks with the same inputs move together, so that prose and table never disagree. */
function setInputs(path: string, scenario: Scenario): void {
  const changed = setAt(source.value, path, scenario);
  note.value = sharing.value.reduce((next, name) => setAt(next, ['blocks', name, 'source'], changed), note.value);
}

function setBlock(name: string, block: Block | undefined): void {
  note.value = setAt(note.value, ['blocks', name], block);
  styling.value = undefined;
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
      <button
        v-if="inputsOf(block.source).paths.length"
        class="quiet small"
        :aria-label="`Inputs of ${name}`"
        @click="editing = name"
      >
        Inputs
      </button>
      <button
        v-if="!used.includes(name)"
        class="quiet small"
        :aria-label="`Remove ${name}`"
        title="It is no longer in the text"
        @click="setBlock(name, undefined)"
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
  <ModalDialog
    v-if="editing"
    :title="`Inputs of ${sharing.join(', ')}`"
    :width="inputsOf(source).paths.length > 1 ? 900 : 440"
    @close="editing = undefined"
  >
    <div class="columns">
      <ScenarioForm
        v-for="path in inputsOf(source).paths"
        :key="path"
        :model-value="getAt(source, path) as Scenario"
        :hidden="inputsOf(source).hidden"
        @update:model-value="setInputs(path, $event)"
      />
    </div>
  </ModalDialog>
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
