<script setup lang="ts">
import { computed } from 'vue';
import { profilesFor } from '@shared/games/roster';
import type { Section } from '@shared/model/field';
import type { Scenario } from '@shared/games/scenario';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useRosters } from '../rosters/store';

const props = defineProps<{ holder: NonNullable<Section['holder']> }>();
const scenario = defineModel<Scenario>({ required: true });
const emit = defineEmits<{ close: [] }>();
const rosters = useRosters();

const entries = computed(() =>
  profilesFor(rosters.all, props.holder).map(({ label, detail, apply }): Entry => ({
    label,
    detail,
    choose() {
      scenario.value = apply(scenario.value);
      emit('close');
    },
  })),
);
</script>

<template>
  <ModalDialog title="Pick from a roster" :width="620" @close="emit('close')">
    <SearchMenu
      label="Search rosters"
      placeholder="Search by team, operative, weapon or rule"
      always-open
      :search="(query) => matching(entries, query)"
    />
    <div class="row">
      <button @click="rosters.importFiles()">Open a catalogue or roster…</button>
      <span class="small muted">BSData catalogues, New Recruit and BattleScribe rosters, or a spreadsheet.</span>
    </div>
  </ModalDialog>
</template>
