<script setup lang="ts">
import { ref } from 'vue';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { warhammerRules } from '@shared/games/warhammer-40k/rules';
import ChoiceBar from '../components/ChoiceBar.vue';
import { COLUMNS, whereOf } from './kill-team-columns';
import KillTeamModel from './KillTeamModel.vue';
import RuleTable from './RuleTable.vue';
import WarhammerModel from './WarhammerModel.vue';
import WarhammerReadings from './WarhammerReadings.vue';

const GAMES = ['Kill Team', 'Warhammer 40,000'] as const;
const game = ref<(typeof GAMES)[number]>('Kill Team');
const usedBy = ({ on }: (typeof warhammerRules.list)[number]): string => (on.length > 1 ? 'weapons' : on[0]);
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="The model" tabindex="0">
      <ChoiceBar v-model="game" label="Game" :options="GAMES" />
      <KillTeamModel v-if="game === 'Kill Team'" />
      <WarhammerModel v-else />
    </section>
    <div class="outputs">
      <div>
        <h1>{{ game }} rules</h1>
        <p class="muted">
          Every rule that Critmap knows, as the solver plays it. Any other is named beside the figures.
          <template v-if="game !== 'Kill Team'">
            These are 11th edition, from community copies of the rules, and errata are unchecked.
          </template>
        </p>
      </div>
      <RuleTable v-if="game === 'Kill Team'" :registry="killTeamRules" :where-of="whereOf" :columns="COLUMNS" />
      <template v-else>
        <WarhammerReadings />
        <RuleTable :registry="warhammerRules" :where-of="usedBy" />
      </template>
    </div>
  </div>
</template>
