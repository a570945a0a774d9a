<script setup lang="ts">
import { computed, ref } from 'vue';
import { rostersOf } from '@shared/games/roster';
import { BLANK_ARMY, type Army } from '@shared/games/warhammer-40k/roster/army';
import SelectField from '../components/SelectField.vue';
import { storedKey, useRosters } from '../rosters/store';
import DatasheetChooser from './DatasheetChooser.vue';
import type { SearchStart } from './store';

/** The unit library on the Rosters screen. It stays open, so that a whole army can be added. */
defineProps<{ start: SearchStart }>();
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
  ...armies.value.map(({ key, army }): [string, string] => [key, `${army.name}: ${rostersOf(army).sizeOf(army)}`]),
]);
const stored = computed(() => armies.value.find((each) => each.key === key.value)?.army);
/** A second click must not make a second new army. */
let adding = false;
const status = ref('');

async function add(joined: Army, faction: string): Promise<void> {
  if (adding) return;
  const { name } = joined.units[stored.value?.units.length ?? 0];
  adding = true;
  try {
    if (stored.value) {
      rosters.openKey = key.value;
      await rosters.edit(joined);
    } else
      key.value = storedKey(
        await rosters.add({ ...joined, name: faction.split(' - ').findLast((part) => part !== 'Library') ?? faction }),
      );
  } finally {
    adding = false;
  }
  status.value = `Added ${name}.`;
}
</script>

<template>
  <DatasheetChooser v-slot="{ joined, faction }" :army="stored ?? BLANK_ARMY" :start="start">
    <span class="small cool clip status" role="status">{{ status }}</span>
    <SelectField v-model="key" class="army" label="Add to" :options="options" bare />
    <button class="primary" :disabled="!joined" @click="add(joined!, faction!)">Add to army</button>
  </DatasheetChooser>
</template>

<style scoped>
.army {
  width: 270px;
}
.status {
  max-width: 200px;
}
</style>
