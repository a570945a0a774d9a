<script setup lang="ts">
import { computed } from 'vue';
import { unique } from '@shared/base/lists';
import type { Matchup } from '@shared/analysis/matchup/matchup';
import { listed } from '@shared/base/words';
import { playsAlike, sourceOf } from '@shared/analysis/rosters/library';
import type { Roster } from '@shared/games/roster';
import { useRosters } from '../rosters/store';

const matchup = defineModel<Matchup>({ required: true });
const rosters = useRosters();

/** A new name alone changes no figure. */
function today(held: Roster): Roster {
  const roster = sourceOf(held, rosters.entries)?.roster;
  return roster && !playsAlike(roster, held) ? roster : held;
}

const edited = computed(() => {
  const { attackers, defenders } = matchup.value;
  return unique([...attackers, ...defenders].filter((held) => today(held) !== held).map((held) => today(held).name));
});

/** A run of release 1.0 has no team rules, and its rosters have gained theirs since. */
const gainsRules = computed(() =>
  [...matchup.value.attackers, ...matchup.value.defenders].some((held) => 'pack' in today(held) && !('pack' in held)),
);

function update(): void {
  const { attackers, defenders } = matchup.value;
  matchup.value = { ...matchup.value, attackers: attackers.map(today), defenders: defenders.map(today) };
}
</script>

<template>
  <p v-if="edited.length" class="caution row" role="status">
    <span class="grow"
      >{{ edited.length > 3 ? `${edited.length} rosters` : listed(edited) }} changed after these figures were worked
      out. {{ gainsRules ? 'These figures are without team rules, which the new stats include.' : '' }}</span
    >
    <button @click="update">Use the new stats</button>
  </p>
</template>
