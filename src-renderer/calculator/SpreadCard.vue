<script setup lang="ts">
import { computed } from 'vue';
import { spreadChart, spreadCube } from '@shared/analysis/calculator/spread';
import type { Distribution } from '@shared/dice/distribution';
import type { Threshold } from '@shared/model/sides';
import { longTable } from '@shared/tables/table';
import ChartCanvas from '../charts/ChartCanvas.vue';
import DataTable from '../components/DataTable.vue';

const props = defineProps<{ title: string; distribution: Distribution; thresholds?: Threshold[] }>();
const chart = computed(() => spreadChart(props.title, props.distribution, props.thresholds));
const table = computed(() => longTable(spreadCube(props.title, props.distribution), { decimals: 2 }));
</script>

<template>
  <section class="card" :aria-label="title">
    <div class="row">
      <h2 class="grow">{{ title }}</h2>
      <slot />
    </div>
    <div class="pair">
      <ChartCanvas :chart="chart" />
      <DataTable :table="table" />
    </div>
  </section>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(290px, 2fr);
  gap: 16px;
  align-items: start;
}
.pair :deep(.scroll) {
  max-height: 320px;
}
</style>
