<script setup lang="ts">
import { computed } from 'vue';
import { INSIGHTS, type InsightKind } from '@shared/analysis/calculator/insight-answers';
import { NOISE, SIGNED, showNumber } from '@shared/tables/numbers';
import type { Metric } from '@shared/model/metrics';
import type { Scenario } from '@shared/games/scenario';
import { useAnswer } from '../live';
import { useCalculator } from './store';
import PublishButton from '../publish/PublishButton.vue';
import BreakpointsCard from './BreakpointsCard.vue';
import { gameOf } from '@shared/games/any-game';

const props = defineProps<{ scenario: Scenario }>();
const calculator = useCalculator();
const { shown, error, busy } = useAnswer('insights', () => props.scenario);

const cards = computed(() =>
  (Object.keys(INSIGHTS) as InsightKind[])
    .filter((of) => of !== 'habits' || gameOf(props.scenario).habitsIn)
    .map((of) => ({ topic: of, ...INSIGHTS[of], rows: shown.value!.value[of] })),
);

const showGap = (gap: number, metric: Metric): string => showNumber(gap, { ...metric, signed: SIGNED });
</script>

<template>
  <p v-if="error" class="problem" role="alert">{{ error }}</p>
  <template v-else-if="shown">
    <section
      v-for="{ topic, title, about, none, rows } in cards"
      :key="title"
      class="card"
      :aria-label="title"
      :aria-busy="busy"
    >
      <div class="row">
        <h2 class="grow">{{ title }}</h2>
        <PublishButton v-if="rows.length" :source="{ kind: 'insights', scenario, of: topic }" />
      </div>
      <p class="small muted">{{ rows.length ? about : none }}</p>
      <table v-if="rows.length">
        <thead>
          <tr>
            <th scope="col" class="side">Side</th>
            <th scope="col" class="what">What</th>
            <th v-for="metric in shown.value.metrics" :key="metric.key" scope="col" class="number">
              {{ metric.label }}{{ topic === 'rules' ? ' without' : '' }} <strong>Worth</strong>
            </th>
            <th scope="col" class="side"><span class="unseen">Compare</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, i) in rows" :key="i">
            <td class="muted">{{ row.owner }}</td>
            <th scope="row">{{ row.label }}</th>
            <td v-for="(metric, m) in shown.value.metrics" :key="metric.key" class="number">
              <span class="muted">{{ showNumber(row.figures[m], metric) }}</span>{{ ' ' }}
              <strong :class="row.worths[m] < -NOISE ? 'warm' : 'cool'">{{ showGap(row.worths[m], metric) }}</strong>
            </td>
            <td class="number">
              <button
                class="quiet"
                :aria-label="`Compare ${row.owner} ${row.label}`"
                @click="calculator.open(scenario, row.scenario)"
              >
                Compare
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
    <BreakpointsCard :scenario="scenario" />
  </template>
  <p v-else class="muted" role="status">Trying each rule and change…</p>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}
td,
tbody th {
  padding-block: 1px;
}
.side {
  width: 92px;
}
.what {
  width: 24%;
}
strong {
  display: inline-block;
  min-width: 56px;
}
</style>
