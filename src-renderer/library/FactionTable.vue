<script setup lang="ts" generic="F extends FactionSummary">
import { computed } from 'vue';
import type { FactionSummary } from '@shared/analysis/rosters/library';
import { unique } from '@shared/base/lists';
import { listed, plural } from '@shared/base/words';

/** The slot is each row's last cell, under `heading`. */
const props = defineProps<{ factions: F[]; heading?: string }>();
const byName = computed(() => props.factions.toSorted((a, b) => a.name.localeCompare(b.name)));
const incomplete = computed(() => props.factions.filter(({ missing }) => missing.length));
const missing = computed(() => unique(incomplete.value.flatMap((faction) => faction.missing)).sort());
</script>

<template>
  <section class="stack" aria-label="Factions">
    <p v-if="missing.length" class="caution">
      Missing: {{ listed(missing) }}. {{ plural(incomplete.length, 'faction needs', 'factions need') }}
      {{ missing.length === 1 ? 'it' : 'them' }} for some datasheets, wargear or rules. Import all the catalogues
      together to complete the library.
    </p>
    <div class="scroll" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">Faction</th>
            <th scope="col" class="number">Revision</th>
            <th scope="col" class="number">Own datasheets</th>
            <th v-if="missing.length" scope="col">Missing</th>
            <component :is="heading ? 'th' : 'td'" :scope="heading && 'col'">{{ heading }}</component>
          </tr>
        </thead>
        <tbody>
          <tr v-for="faction in byName" :key="faction.id">
            <th scope="row">{{ faction.name }}</th>
            <td class="number">{{ faction.revision }}</td>
            <td class="number">{{ faction.datasheets }}</td>
            <td v-if="missing.length" class="small warm">{{ faction.missing.join(', ') }}</td>
            <td><slot :faction="faction" /></td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
table {
  width: 100%;
}
tbody :is(th, td) {
  padding-block: 1px;
}
.scroll {
  max-height: var(--factions-height, 56vh);
}
</style>
