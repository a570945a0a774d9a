<script setup lang="ts">
import { computed } from 'vue';
import {
  offersLegalTeams,
  reversed,
  type Matchup,
  switchSections,
  withRosters,
} from '@shared/analysis/matchup/matchup';
import ChoiceBar from '../components/ChoiceBar.vue';
import SectionForm from '../forms/SectionForm.vue';
import LegalTeamsSwitch from './LegalTeamsSwitch.vue';
import RosterSelect from './RosterSelect.vue';

/** `hidden` has the paths of switches that are set elsewhere. */
defineProps<{ hidden?: string[] }>();
const matchup = defineModel<Matchup>({ required: true });
const SIDES = { attackers: 'Attackers', defenders: 'Defenders' } as const;
const sections = computed(() => switchSections(matchup.value));
</script>

<template>
  <div class="stack form">
    <div class="row">
      <ChoiceBar
        class="grow"
        :model-value="matchup.action"
        label="Action"
        :options="['shoot', 'fight']"
        :names="{ shoot: 'Shoot', fight: 'Fight' }"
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
    <SectionForm
      v-for="section in sections"
      :key="section.title"
      :model-value="matchup.switches"
      :section="section"
      :hidden="hidden"
      spare
      @update:model-value="matchup = { ...matchup, switches: $event }"
    />
  </div>
</template>

<style scoped>
.form {
  padding-bottom: 12px;
  border-bottom: 1px solid var(--rule);
}
fieldset {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
</style>
