<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { withChosen } from '@shared/analysis/rosters/chosen';
import type { DatasheetKey, DatasheetLine } from '@shared/analysis/rosters/datasheets';
import { sum, unique } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import ModalDialog from '../components/ModalDialog.vue';
import SelectField from '../components/SelectField.vue';
import DownloadButtons from '../rosters/DownloadButtons.vue';
import { useRosters } from '../rosters/store';
import { useChosenUnit } from './chosen-unit';
import DatasheetCard from './DatasheetCard.vue';
import DatasheetSearch from './DatasheetSearch.vue';
import FactionTable from './FactionTable.vue';
import { useLibrary, type SearchStart } from './store';

/** Finds and equips a unit with its leaders. The slot holds what to do with `joined`, which is `army` with them added. */
const props = defineProps<{ army: Army; start: SearchStart }>();
const emit = defineEmits<{ close: [] }>();
defineSlots<{ default(props: { joined?: Army; faction?: string }): unknown }>();
const library = useLibrary();
const rosters = useRosters();
const managing = ref(false);
const incomplete = computed(() => library.factions.filter(({ missing }) => missing.length));

const picked = shallowRef<DatasheetKey>();
const searching = ref(false);
const unit = useChosenUnit(() => (library.isEmpty ? undefined : picked.value));

const attached = (['leaders', 'supports'] as const).map((way) => {
  const line = shallowRef<DatasheetLine>();
  watch(unit.opened, () => (line.value = undefined));
  const label = way === 'leaders' ? 'Leader' : 'Support';
  const lines = computed(() => unit.opened.value?.[way] ?? []);
  return { label, line, lines, ...useChosenUnit(() => line.value) };
});
const members = [unit, ...attached];

const optionsOf = (lines: DatasheetLine[]): [number, string][] => [
  [-1, 'None'],
  ...lines.map(({ name, points, legends, faction, factionId }, i): [number, string] => [
    i,
    [name, legends && 'Legends', factionId !== picked.value?.factionId && faction, `${points} pts`]
      .filter(Boolean)
      .join(', '),
  ]),
];

const busy = computed(() => searching.value || members.some((each) => each.busy.value));
const errors = computed(() => unique(members.flatMap(({ error }) => error.value || [])));
const joined = computed(() => {
  if (!unit.chosen.value || errors.value.length) return undefined;
  try {
    return withChosen(
      props.army,
      members.flatMap(({ chosen }) => chosen.value ?? []),
    );
  } catch {
    // Its card says why.
    return undefined;
  }
});
/** The wargear on show has gone into the army. */
const isAdded = ref(false);
watch(
  () => props.army.units.length,
  () => (isAdded.value = true),
);
watch(
  members.map(({ chosen }) => chosen),
  () => (isAdded.value = false),
);
const unsaved = computed(() => !isAdded.value && members.some(({ isEdited }) => isEdited.value));
const added = computed(() => joined.value?.units.slice(props.army.units.length) ?? []);
</script>

<template>
  <ModalDialog title="Unit library" :width="library.isEmpty ? 520 : 1360" :unsaved="unsaved" @close="emit('close')">
    <template v-if="library.isEmpty">
      <p>
        The library has no datasheets yet. Get the community's Warhammer 40,000 catalogues from BSData, or import a copy
        of them.
      </p>
      <DownloadButtons :sources="['armiesAddress']">
        <button @click="rosters.importFiles()">Import files…</button>
        <button @click="rosters.importFolder()">Folder…</button>
      </DownloadButtons>
    </template>
    <div v-else class="panes">
      <DatasheetSearch v-model="picked" v-model:searching="searching" :start="start" />
      <div :key="unit.opened.value?.id" class="stack cards" :aria-busy="busy" tabindex="0">
        <p v-for="error in errors" :key="error" class="problem" role="alert">{{ error }}</p>
        <template v-for="({ opened, chosen }, i) in members" :key="i">
          <DatasheetCard v-if="opened.value && chosen.value" v-model="chosen.value" :opened="opened.value" :army="army">
            <template v-for="{ label, line, lines } in i === 0 ? attached : []" :key="label">
              <SelectField
                v-if="lines.value.length"
                :model-value="line.value ? lines.value.indexOf(line.value) : -1"
                :label="label"
                :options="optionsOf(lines.value)"
                @update:model-value="line.value = lines.value[$event]"
              />
            </template>
          </DatasheetCard>
        </template>
      </div>
    </div>
    <div v-if="library.factions.length" class="row">
      <button @click="managing = true">{{ plural(library.factions.length, 'faction') }}…</button>
      <span v-if="incomplete.length" class="small warm">{{ incomplete.length }} incomplete</span>
      <span class="grow clip total" data-chosen>
        <template v-if="joined">
          {{ added.map(({ name }) => name).join(' + ') }}:
          <strong>{{ plural(sum(added.map(({ points }) => points)), 'point') }}</strong>
        </template>
      </span>
      <fieldset v-if="!library.isEmpty" class="row" aria-label="Use the unit" :disabled="busy">
        <slot :joined="joined" :faction="unit.opened.value?.faction" />
      </fieldset>
    </div>
    <ModalDialog v-if="managing" title="Factions" :width="860" @close="managing = false">
      <FactionTable :factions="library.factions">
        <template #default="{ faction }">
          <button class="quiet" :aria-label="`Remove ${faction.name}`" @click="library.remove([faction])">
            Remove
          </button>
        </template>
      </FactionTable>
      <div class="row">
        <button class="primary" autofocus @click="managing = false">Done</button>
        <button :disabled="!library.factions.length" @click="library.remove(library.factions)">Remove all</button>
      </div>
    </ModalDialog>
  </ModalDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(200px, 280px) minmax(0, 1fr);
  gap: 14px;
  height: calc(88vh - 112px);
}
.cards {
  position: relative;
  overflow: auto;
}
.total {
  text-align: right;
}
@media (max-width: 1250px) {
  .panes {
    grid-template-columns: 200px minmax(0, 1fr);
    gap: 10px;
  }
}
</style>
