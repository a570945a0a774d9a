<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue';
import type { Chart, Spot } from '@shared/tables/chart';
import HeatmapSheet from './HeatmapSheet.vue';
import PlotCanvas from './PlotCanvas.vue';

const props = defineProps<{ chart: Chart; selected?: Spot }>();
const emit = defineEmits<{ pick: [spot: Spot] }>();
const root = useTemplateRef('root');
const width = ref(0);
const label = computed(() => `${props.chart.title}: ${props.chart.metric.label}`);

// A hidden screen has no width, and keeps its last drawing.
const observer = new ResizeObserver(() => (width.value = root.value?.clientWidth || width.value));
onMounted(() => {
  width.value = root.value!.clientWidth;
  observer.observe(root.value!);
});
onBeforeUnmount(() => observer.disconnect());
</script>

<template>
  <div ref="root" class="chart">
    <template v-if="width">
      <HeatmapSheet
        v-if="chart.type === 'heatmap'"
        :chart="chart"
        :width="width"
        :label="label"
        :selected="selected"
        @pick="emit('pick', $event)"
      />
      <PlotCanvas v-else :chart="chart" :width="width" :label="label" />
    </template>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  /* Its width is its parent's to give, or it could never shrink. */
  contain: inline-size;
  user-select: none;
}
</style>
