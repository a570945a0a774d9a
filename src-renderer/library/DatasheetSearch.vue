<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { DatasheetKey } from '@shared/analysis/rosters/datasheets';
import { clamp } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import SelectField from '../components/SelectField.vue';
import { ask, useLive } from '../live';
import { useLibrary, type SearchStart } from './store';

const props = defineProps<{ start: SearchStart }>();
const picked = defineModel<DatasheetKey>();
/** While the list does not yet answer what is typed. */
const searching = defineModel<boolean>('searching', { required: true });
const MOST_LISTED = 100;
const library = useLibrary();
const text = ref(props.start.text ?? '');
const factionId = ref('');
const factions = computed((): [string, string][] => [
  ['', 'All factions'],
  ...library.factions.map(({ id, name }): [string, string] => [id, name]),
]);
watch(factions, (all) => all.some(([id]) => id === factionId.value) || (factionId.value = ''));

const { shown, busy, error } = useLive(
  () => ({ text: text.value, factionId: factionId.value || undefined, version: library.version }),
  ({ version: _, ...query }, stale) => ask('findDatasheets', { ...query, most: MOST_LISTED }, stale),
);
watch(busy, (now) => (searching.value = now), { immediate: true });
const found = computed(() => shown.value?.value);
const lines = computed(() => found.value?.lines ?? []);
const at = computed(() =>
  lines.value.findIndex(({ id, factionId }) => id === picked.value?.id && factionId === picked.value.factionId),
);

// It may come into a dialog that is open already, after the first import.
const box = useTemplateRef('box');
onMounted(() => box.value?.focus());

const list = useTemplateRef('list');
watch(found, (_, before) => {
  picked.value = (before ? undefined : props.start.datasheet) ?? lines.value[0];
  list.value?.scrollTo(0, 0);
});

async function move(by: number): Promise<void> {
  const next = clamp(at.value + by, 0, lines.value.length - 1);
  picked.value = lines.value[next];
  await nextTick();
  const button = list.value?.querySelectorAll('button')[next];
  button?.scrollIntoView({ block: 'nearest' });
  if (list.value?.contains(document.activeElement)) button?.focus();
}
</script>

<template>
  <div class="stack">
    <input
      ref="box"
      v-model="text"
      type="search"
      aria-label="Search datasheets"
      placeholder="Name, faction or keyword"
      maxlength="500"
      spellcheck="false"
      autofocus
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    />
    <SelectField v-model="factionId" label="Faction" :options="factions" bare />
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <ul
      v-if="lines.length"
      ref="list"
      class="choices"
      aria-label="Datasheets"
      :aria-busy="busy"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    >
      <li v-for="(line, i) in lines" :key="`${line.factionId} ${line.id}`">
        <button :aria-current="i === at" :tabindex="i === Math.max(at, 0) ? 0 : -1" @click="picked = line">
          <span class="line">
            <span class="name">{{ line.name }}</span>
            <span v-if="line.legends" class="small warm">Legends</span>
            <span class="small muted points">{{ line.points }} pts</span>
          </span>
          <span class="small muted clip">{{ line.faction }}</span>
        </button>
      </li>
    </ul>
    <p class="small muted" role="status">
      <template v-if="!found">{{ error ? '' : 'Opening the library…' }}</template>
      <template v-else-if="!found.total">No datasheet matches. Try fewer words.</template>
      <template v-else>
        {{ found.total > lines.length ? `The first ${lines.length} of` : '' }} {{ plural(found.total, 'datasheet') }}
      </template>
    </p>
  </div>
</template>

<style scoped>
.choices {
  flex: 1 1 0;
  padding: 3px;
  overflow: auto;
}
.line {
  display: flex;
  align-items: baseline;
  gap: 6px;
}
.points {
  margin-left: auto;
}
.name {
  min-width: 0;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
