<script setup lang="ts">
import { computed } from 'vue';
import {
  offersLegalTeams,
  reversed,
  type Matchup,
  switchSections,
  withRosters,
} from '@shared/analysis/matchup/matchup';
import type { Roster } from '@shared/games/roster';
import ChoiceBar from '../components/ChoiceBar.vue';
import { asPreferred } from '../forms/preferences';
import SectionForm from '../forms/SectionForm.vue';
import { useRosters } from '../rosters/store';
import LegalTeamsSwitch from './LegalTeamsSwitch.vue';
import RosterSelect from './RosterSelect.vue';
import { GAMES } from '@shared/games/any-game';
import GameSwitch from '../components/GameSwitch.vue';

const matchup = defineModel<Matchup>({ required: true });
const rosters = useRosters();
const games = GAMES.filter(({ matchups }) => matchups);
const SIDES = { attackers: 'Attackers', defenders: 'Defenders' } as const;
const sections = computed(() => switchSections(matchup.value));

/** Switching back finds the matchup as it was left. */
const left: Partial<Record<Roster['game'], Matchup>> = {};

function switchGame(game: Roster['game']): void {
  const [first, second = first] = rosters.all.filter((roster) => roster.game === game);
  if (game === matchup.value.attackers[0].game) return;
  left[matchup.value.attackers[0].game] = matchup.value;
  const sides = { attackers: [first], defenders: [second] };
  const fresh = { ...matchup.value, ...sides, switches: offersLegalTeams(sides) ? { legal: true } : {} };
  matchup.value = left[game] ?? { ...fresh, switches: asPreferred(fresh.switches, switchSections(fresh)) };
}
</script>

<template>
  <div class="stack form">
    <GameSwitch :model-value="matchup.attackers[0].game" :games="games" @update:model-value="switchGame" />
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
