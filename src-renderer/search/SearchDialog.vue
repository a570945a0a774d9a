<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useLibrary } from '../library/store';
import { ask, useLive } from '../live';
import { useApp } from '../shared-stores/app';
import type { Show } from './shown';

const props = defineProps<{ show: Show }>();
const emit = defineEmits<{ close: [] }>();
const MOST_DATASHEETS = 30;
const LONGEST_QUERY = 500;
const app = useApp();
const library = useLibrary();
const query = ref('');

// The box takes keys at once. What it searches is loaded now, and not at start-up.
const stored = shallowRef<Entry[]>();
import('./entries').then(async ({ everyEntry }) => (stored.value = await everyEntry(props.show))).catch(app.fail);

const { shown, busy, error } = useLive(
  () => (library.factions.length ? query.value.trim().slice(0, LONGEST_QUERY) : undefined),
  (text, stale) => ask('findDatasheets', { text, most: MOST_DATASHEETS }, stale),
);
const datasheets = computed(() =>
  (shown.value?.input ? shown.value.value.lines : []).map((line): Entry => ({
    label: line.name,
    detail: `${line.faction} · Datasheet${line.legends ? ', Legends' : ''} · ${line.points} pts`,
    choose: () => library.browse({ text: line.name, datasheet: line }),
  })),
);

function search(text: string): Entry[] {
  const found = matching([...(stored.value ?? []), ...datasheets.value], text);
  // The library also finds a datasheet by its keywords.
  const byKeyword = shown.value?.input === text ? datasheets.value : [];
  return [...new Set([...found, ...byKeyword])].map((entry) => ({
    ...entry,
    choose() {
      Promise.resolve(entry.choose()).catch(app.fail);
      emit('close');
    },
  }));
}
</script>

<template>
  <ModalDialog title="Search" :width="640" @close="emit('close')">
    <SearchMenu
      v-model:query="query"
      label="Search everything"
      placeholder="An operative, unit, rule, study, screen or anything you saved"
      always-open
      :search="search"
      :pending="!stored || busy"
    />
    <p v-if="error" class="problem" role="alert">The unit library cannot be searched. {{ error }}</p>
  </ModalDialog>
</template>

<style scoped>
:deep([role='option'] > div) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
