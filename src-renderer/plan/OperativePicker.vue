<script setup lang="ts">
import { computed } from 'vue';
import type { Operative, Team } from '@shared/games/kill-team/roster/team';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useRosters } from '../rosters/store';

const props = defineProps<{ teams: Team[] }>();
const emit = defineEmits<{ pick: [team: Team, operative: Operative]; close: [] }>();
const rosters = useRosters();

const entries = computed(() =>
  props.teams.flatMap((team) =>
    team.operatives.map((operative): Entry => ({
      label: operative.name,
      detail: `${team.name} · ${operative.weapons.flatMap(({ name, stowed }) => (stowed ? [] : name)).join(', ')}`,
      choose() {
        emit('pick', team, operative);
        emit('close');
      },
    })),
  ),
);
</script>

<template>
  <ModalDialog title="Pick from a roster" :width="620" @close="emit('close')">
    <SearchMenu
      label="Search rosters"
      placeholder="Search by team, operative or weapon"
      always-open
      :search="(query) => matching(entries, query)"
    />
    <div class="row"><button @click="rosters.importFiles()">Open a catalogue or roster…</button></div>
  </ModalDialog>
</template>
