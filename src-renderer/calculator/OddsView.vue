<script setup lang="ts">
import { computed } from 'vue';
import { PLAYERS, verdictOf } from '@shared/analysis/calculator/sides';
import { SPREADS, spreadAt } from '@shared/analysis/calculator/spread';
import { summaryOf } from '@shared/analysis/calculator/summary';
import { listed } from '@shared/base/words';
import { gameOf } from '@shared/games/any-game';
import { attackKindOf } from '@shared/games/kinds';
import { kindOf, type Scenario } from '@shared/games/scenario';
import FigureTiles from '../components/FigureTiles.vue';
import { sidesIn } from '../forms/picked';
import { useAnswer } from '../live';
import { useApp } from '../shared-stores/app';
import SpreadCard from './SpreadCard.vue';
import PublishButton from '../publish/PublishButton.vue';
import { componentsOf } from '../games';
import { oddsBlock, oddsTiles } from './odds-view';

const props = defineProps<{ scenario: Scenario }>();
const app = useApp();
const { shown, error, busy } = useAnswer('evaluate', () => props.scenario);
const result = computed(() => shown.value!.value);
const kind = computed(() => kindOf(shown.value!.input));
const cards = computed(() => componentsOf(shown.value!.input).oddsCards?.[kind.value]);
const rulesCard = computed(() => componentsOf(shown.value!.input).rulesCard);
const sides = computed(() => sidesIn(shown.value!.input));
const verdict = computed(() => verdictOf(shown.value!.input, result.value, sides.value));
const summary = computed(() => {
  const teams = PLAYERS.flatMap((player) => sides.value[player]?.roster.name ?? []);
  return (teams.length > 1 ? `${teams.join(' against ')}. ` : '') + summaryOf(shown.value!.input, result.value);
});
const tiles = computed(() => oddsTiles(shown.value!.input, result.value));
const caveat = computed(() => attackKindOf(shown.value!.input).caveat?.(shown.value!.input));
</script>

<template>
  <p v-if="error" class="problem" role="alert">{{ error }}</p>
  <div v-else-if="shown" class="stack odds" :aria-busy="busy">
    <section class="card" aria-label="Odds">
      <p v-if="verdict" class="lead" data-winner>
        <strong>{{ verdict.outcome }}:</strong> {{ verdict.reason }}.
      </p>
      <!-- The verdict speaks for whoever wins, and the figures do not. -->
      <p v-if="kind === 'fight'" class="small muted">For the attacker:</p>
      <FigureTiles :tiles="tiles" />
      <p v-if="result.notes.length" class="caution">
        Not modelled, so left out of these figures: {{ listed(result.notes) }}.
      </p>
      <p v-if="caveat" class="small muted">{{ caveat }}</p>
      <slot />
      <div class="row">
        <p class="grow small muted" data-summary>{{ summary }}</p>
        <button @click="app.copy(summary)">Copy</button>
        <PublishButton :source="{ kind: 'summary', scenario }" quote />
        <PublishButton :block="() => oddsBlock(scenario)" />
      </div>
    </section>
    <component :is="rulesCard" v-if="rulesCard" :scenario="shown.input" :result="result" />
    <component :is="cards" v-if="cards" :scenario="shown.input" :odds="result" />
    <SpreadCard
      v-for="(title, path) in SPREADS[kind]"
      :key="path"
      :title="title"
      :distribution="spreadAt(result, path)"
      :thresholds="gameOf(shown.input).sides?.thresholds(shown.input, path)"
      ><PublishButton :source="{ kind: 'distribution', scenario, of: path }"
    /></SpreadCard>
  </div>
</template>

<style scoped>
[data-summary] {
  flex-basis: 420px;
}
.odds {
  gap: 12px;
}
</style>
