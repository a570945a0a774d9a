<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Chart, Spot } from '@shared/tables/chart';
import { twinTables } from '@shared/tables/table';
import ChoiceBar from '../components/ChoiceBar.vue';
import DataTable from '../components/DataTable.vue';
import ChartCanvas from './ChartCanvas.vue';

const props = defineProps<{ chart: Chart; heading: string; selected?: Spot }>();
const emit = defineEmits<{ pick: [spot: Spot] }>();
const form = ref<'Chart' | 'Table'>('Chart');
const tables = computed(() => twinTables(props.chart));

/** A heatmap has a table for each panel. Lines have one, with a column for each series. */
const spotOf = (table: number, row: number, column: number): Spot =>
  props.chart.type === 'heatmap' ? { panel: table, x: column, y: row } : { panel: column, x: row, y: 0 };
const detailOf = (spot: Spot): string | undefined =>
  props.chart.type === 'heatmap' ? props.chart.detail?.(spot) : undefined;
</script>

<template>
  <section class="card" :aria-label="heading">
    <div class="row">
      <h2 class="grow">{{ heading }}</h2>
      <slot name="tools" />
      <ChoiceBar v-model="form" :label="`Show ${heading} as`" :options="['Chart', 'Table']" />
    </div>
    <slot name="before" />
    <ChartCanvas v-if="form === 'Chart'" :chart="chart" :selected="selected" @pick="emit('pick', $event)" />
    <div v-else class="columns">
      <DataTable
        v-for="(table, i) in tables"
        :key="i"
        :table="table"
        :pickable="chart.type !== 'bars'"
        :detail="(row, column) => detailOf(spotOf(i, row, column))"
        @pick="(row, column) => emit('pick', spotOf(i, row, column))"
      />
    </div>
    <slot />
  </section>
</template>
