<script setup lang="ts">
import { computed, ref } from 'vue';
import { rostersOf } from '@shared/games/roster';
import { BLANK_ARMY, type Army } from '@shared/games/warhammer-40k/roster/army';
import SelectField from '../components/SelectField.vue';
import { storedKey, useRosters } from '../rosters/store';
import { useApp } from '../shared-stores/app';
import DatasheetChooser from './DatasheetChooser.vue';
import type { SearchStart } from './store';

/** The unit library on the Rosters screen. It stays open, so that a whole army can be added. */
defineProps<{ start: SearchStart }>();
const app = useApp();
const rosters = useRosters();
const armies = computed(() =>
  rosters.entries.flatMap(({ key, editable, saved }) =>
    saved && editable.game === 'warhammer-40k' ? [{ key, army: editable }] : [],
  ),
);
const NEW = '';
const key = ref(armies.value.find((each) => each.key === rosters.opened.key)?.key ?? NEW);
const options = computed((): [string, string][] => [
  [NEW, 'A new army'],
  ...armies.value.map(({ key, army }): [string, string] => [key, army.name]),
]);
const stored = computed(() => armies.value.find((each) => each.key === key.value)?.army);
/** A second click must not make a second new army. */
let adding = false;

async function add(joined: Army): Promise<void> {
  if (adding) return;
  adding = true;
  try {
    if (stored.value) {
      rosters.openKey = key.value;
      await rosters.edit(joined);
    } else key.value = storedKey(await rosters.add(joined));
  } finally {
    adding = false;
  }
  app.tell(`${rosters.opened.roster.name} now has ${rostersOf(joined).sizeOf(joined)}.`);
}
</script>

<template>
  <DatasheetChooser v-slot="{ joined }" :army="stored ?? BLANK_ARMY" :start="start">
    <SelectField v-model="key" class="army" label="Add to" :options="options" bare />
    <button class="primary" :disabled="!joined" @click="add(joined!)">Add to army</button>
  </DatasheetChooser>
</template>

<style scoped>
.army {
  width: 220px;
}
</style>
