<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { PRESETS } from '@shared/games/warhammer-40k/modifiers/presets';
import { SIDES, type Modifier } from '@shared/games/warhammer-40k/modifiers/schema';
import { sentenceOf } from '@shared/games/warhammer-40k/modifiers/words';
import { same } from '@shared/model/merge';
import ChoiceBar from '../components/ChoiceBar.vue';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import WordMenu from '../effects/WordMenu.vue';
import { useApp } from '../shared-stores/app';
import { shelfOf } from '../shared-stores/documents';
import ConditionLines from './ConditionLines.vue';
import { asPreset, draftOf, finish, firstEdit, onSide } from './drafts';
import EditLine from './EditLine.vue';
import KeywordWords from './KeywordWords.vue';

/** On an army or a unit (`heldBy`) it can be of either side. Anywhere else it keeps the side that it starts on. */
const props = defineProps<{ first: Modifier; heldBy?: 'unit' | 'army' }>();
const emit = defineEmits<{ close: []; apply: [modifier: Modifier] }>();
const app = useApp();
const library = shelfOf('modifier');
const draft = shallowRef(draftOf(props.first));
const set = (change: Partial<Modifier>): void => void (draft.value = { ...draft.value, ...change });
const finished = computed(() => finish(draft.value));
const kept = computed(() =>
  library.all.value.find(({ name, body }) => name === draft.value.name.trim() && body.side === draft.value.side),
);
const unsaved = computed(() => {
  const { modifier } = finished.value;
  const isKept = modifier && [kept.value?.body, ...PRESETS].some((each) => same(each, asPreset(modifier)));
  return !isKept && !same(draft.value, draftOf(props.first));
});

const COVERS = { bearer: 'its own models', led: 'the unit, while it leads or is led', army: 'every unit of the army' };

/** It stays with its owner, and an ability keeps its name and text. */
function startFrom(preset: Modifier): void {
  const { name, text, from, bearer, covers, units } = props.first;
  draft.value = draftOf({ ...preset, from, bearer, covers, units, ...(text && { name, text }) });
}

const search = (query: string): Entry[] =>
  matching(
    [...library.all.value.map(({ body }) => body), ...PRESETS]
      .filter(({ side }) => props.heldBy || side === props.first.side)
      .map((each) => ({ label: each.name, detail: sentenceOf(each), choose: () => startFrom(each) })),
    query,
  );

async function keep(): Promise<void> {
  const [own, namesake] = [asPreset(finished.value.modifier!), kept.value];
  if (namesake && !same(namesake.body, own) && !(await app.confirm(`Replace the kept “${own.name}”?`, 'Replace')))
    return;
  await library.save(own.name, own, namesake?.id);
  app.tell('Kept. It is now listed with the presets.');
}
</script>

<template>
  <ModalDialog
    :title="`A modifier for the ${heldBy ?? (first.side === 'attack' ? 'attacker' : 'target')}`"
    :width="800"
    :unsaved="unsaved"
    @close="emit('close')"
  >
    <SearchMenu label="Start from" placeholder="Start from a preset, or a modifier you kept" :search="search" />
    <p v-if="draft.text" class="small rule-text">{{ draft.text }}</p>
    <div class="lines">
      <span class="muted" aria-hidden="true">Name</span>
      <div class="row">
        <input
          class="grow"
          type="text"
          aria-label="Modifier name"
          maxlength="200"
          autofocus
          :value="draft.name"
          @input="set({ name: ($event.target as HTMLInputElement).value })"
        />
        <ChoiceBar
          v-if="heldBy"
          :model-value="draft.side"
          label="Side"
          :options="SIDES"
          :names="{ attack: 'When it attacks', defence: 'When it is attacked' }"
          @update:model-value="draft = onSide(draft, $event)"
        />
      </div>
      <template v-if="heldBy">
        <span class="muted">Covers</span>
        <div class="row">
          <WordMenu
            v-if="heldBy === 'unit'"
            :model-value="draft.covers === 'unit' ? undefined : draft.covers"
            label="Covers"
            none="the unit, with any attached"
            :words="COVERS"
            @update:model-value="set({ covers: $event })"
          />
          <template v-else>units</template>
          with
          <KeywordWords
            :model-value="draft.units"
            label="Covered units' keywords"
            @update:model-value="set({ units: $event })"
          />
        </div>
      </template>
      <ConditionLines v-model="draft" />
      <span class="muted">Edits</span>
      <div class="stack">
        <div v-for="(edit, i) in draft.edits" :key="i" class="row" role="group" :aria-label="`Edit ${i + 1}`">
          <EditLine
            :model-value="edit"
            :side="draft.side"
            :on-unit="Boolean(heldBy)"
            @update:model-value="set({ edits: draft.edits.with(i, $event) })"
          />
          <button
            v-if="draft.edits.length > 1"
            class="quiet"
            :aria-label="`Remove edit ${i + 1}`"
            @click="set({ edits: draft.edits.toSpliced(i, 1) })"
          >
            ✕
          </button>
        </div>
        <div>
          <button class="quiet" @click="set({ edits: [...draft.edits, firstEdit(draft.side)] })">Add an edit</button>
        </div>
      </div>
    </div>
    <p v-if="finished.modifier" class="lead" data-sentence>{{ sentenceOf(finished.modifier) }}</p>
    <p v-else class="problem" role="alert">This makes no sense yet: {{ finished.problem }}.</p>
    <div class="row">
      <button class="primary" :disabled="!finished.modifier" @click="emit('apply', finished.modifier!)">Apply</button>
      <span class="grow" />
      <button v-if="kept" @click="library.remove(kept)">Forget it</button>
      <button :disabled="!finished.modifier" @click="keep">Keep for later</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.lines {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px 12px;
  align-items: baseline;
}
.lines :deep(.row) {
  gap: 5px;
}
</style>
