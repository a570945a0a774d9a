<script setup lang="ts">
import { computed } from 'vue';
import type { ImportedFaction } from '@shared/analysis/rosters/library';
import { sum } from '@shared/base/lists';
import { listed, plural } from '@shared/base/words';
import FactionTable from './FactionTable.vue';

/** The unit library's part of an import report. */
const props = defineProps<{ factions: ImportedFaction[] }>();
const summary = computed(() => {
  const outcomes = Object.entries(Object.groupBy(props.factions, ({ outcome }) => outcome));
  const tally = listed(outcomes.map(([outcome, some]) => `${some.length} ${outcome}`));
  const datasheets = plural(sum(props.factions.map((faction) => faction.datasheets)), 'datasheet');
  return `Read ${plural(props.factions.length, 'faction')} (${tally}) into the unit library, with ${datasheets}.`;
});
</script>

<template>
  <p class="lead">{{ summary }}</p>
  <FactionTable v-slot="{ faction }" :factions="factions" heading="Import">
    {{ faction.outcome }}
    <span v-if="faction.outcome === 'set aside'" class="small warm">(the stored one is more complete)</span>
    <span v-if="faction.replacedRevision" class="small warm">(back from revision {{ faction.replacedRevision }})</span>
  </FactionTable>
</template>

<style scoped>
section {
  --factions-height: 26vh;
}
</style>
