<script setup lang="ts">
import {
  offersLegalTeams,
  reversed,
  type Matchup,
  switchSections,
  withRosters,
} from '@shared/analysis/matchup/matchup';
import type { Section } from '@shared/model/field';
import ActionSwitch from '../forms/ActionSwitch.vue';
import SwitchSections from '../forms/SwitchSections.vue';
import LegalTeamsSwitch from './LegalTeamsSwitch.vue';
import RosterSelect from './RosterSelect.vue';

/** `hidden` has the paths of switches that are set elsewhere. A screen that has the `sections` already hands them in. */
defineProps<{ hidden?: string[]; sections?: Section[] }>();
const matchup = defineModel<Matchup>({ required: true });
const SIDES = { attackers: 'Attackers', defenders: 'Defenders' } as const;
</script>

<template>
  <div class="stack form">
    <div class="row">
      <ActionSwitch
        class="grow"
        :model-value="matchup.action"
        @update:model-value="matchup = { ...matchup, action: $event }"
      />
      <button @click="matchup = reversed(matchup)">Swap sides</button>
    </div>
    <RosterSelect
      v-for="(label, side) in SIDES"
      :key="side"
      :model-value="matchup[side]"
      :label="label"
      @update:model-value="matchup = withRosters(matchup, side, $event)"
    />
    <LegalTeamsSwitch
      v-if="offersLegalTeams(matchup)"
      :model-value="Boolean(matchup.switches.legal)"
      @update:model-value="matchup = { ...matchup, switches: { ...matchup.switches, legal: $event || undefined } }"
    />
    <SwitchSections
      :model-value="matchup.switches"
      :sections="sections ?? switchSections(matchup)"
      :hidden="hidden"
      @update:model-value="matchup = { ...matchup, switches: $event }"
    />
  </div>
</template>

<style scoped>
.form {
  padding-bottom: 12px;
  border-bottom: 1px solid var(--rule);
}
</style>
