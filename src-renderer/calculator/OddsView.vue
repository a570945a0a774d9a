<script setup lang="ts">
import { computed } from 'vue';
import { SPREADS, spreadAt } from '@shared/analysis/calculator/spread';
import { summaryOf } from '@shared/analysis/calculator/summary';
import { listed } from '@shared/base/words';
import { showNumber } from '@shared/tables/numbers';
import { METRICS, KIND_NAMES } from '@shared/games/kinds';
import { getAt } from '@shared/base/paths';
import { kindOf, type Scenario } from '@shared/games/scenario';
import FigureTiles from '../components/FigureTiles.vue';
import { useAnswer } from '../live';
import { useApp } from '../shared-stores/app';
import SpreadCard from './SpreadCard.vue';
import PublishButton from '../publish/PublishButton.vue';
import type { Block } from '@shared/publish/block';
import { componentsOf } from '../games';

const props = defineProps<{ scenario: Scenario }>();
const app = useApp();
const { shown, error, busy } = useAnswer('evaluate', () => props.scenario);
const result = computed(() => shown.value!.value);
const kind = computed(() => kindOf(shown.value!.input));
const cards = computed(() => componentsOf(shown.value!.input).oddsCards?.[kind.value]);
const summary = computed(() => summaryOf(shown.value!.input, result.value));
const tiles = computed(() =>
  METRICS[kind.value]
    .filter(({ key }) => !/^(endings|stages)\./.test(key) && (key !== 'selfDamage' || getAt(result.value, key)))
    .map((metric) => ({
      label: metric.label,
      text: showNumber(getAt(result.value, metric.key) as number, metric, { decimals: metric.chance ? 2 : 3 }),
    })),
);

function oddsBlock(): Block {
  const sweep = {
    name: KIND_NAMES[kind.value],
    base: props.scenario,
    axes: [],
    metrics: METRICS[kind.value].map(({ key }) => key),
  };
  return {
    source: { kind: 'sweep', sweep },
    look: { show: 'table', metrics: sweep.metrics.slice(0, kind.value === 'fight' ? 4 : 3) },
  };
}
</script>

<template>
  <p v-if="error" class="problem" role="alert">{{ error }}</p>
  <div v-else-if="shown" class="stack odds" :aria-busy="busy">
    <section class="card" aria-label="Odds">
      <FigureTiles :tiles="tiles" />
      <p v-if="result.notes.length" class="caution">
        Not modelled, so left out of these figures: {{ listed(result.notes) }}.
      </p>
      <p v-if="kind === 'shoot' && getAt(shown.input, 'play.objective') === 'kill'" class="small muted">
        Both play only for the kill chance. Where a choice cannot change it they leave the dice as they are, so the
        damage is not what play for damage would give.
      </p>
      <div class="row">
        <p class="grow" data-summary>{{ summary }}</p>
        <button @click="app.copy(summary)">Copy</button>
        <PublishButton :source="{ kind: 'summary', scenario }" quote />
        <PublishButton :block="oddsBlock" />
      </div>
    </section>
    <component :is="cards" v-if="cards" :scenario="shown.input" :odds="result" />
    <SpreadCard v-for="(title, path) in SPREADS[kind]" :key="path" :title="title" :distribution="spreadAt(result, path)"
      ><PublishButton :source="{ kind: 'distribution', scenario, of: path }"
    /></SpreadCard>
  </div>
</template>

<style scoped>
.odds {
  gap: 12px;
}
</style>
