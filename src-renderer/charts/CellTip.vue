<script setup lang="ts">
import { computed } from 'vue';
import type { Heatmap, Spot } from '@shared/tables/chart';
import { valueAt } from '@shared/tables/draw/heatmap-parts';
import { showNumber } from '@shared/tables/numbers';
import { inPixels } from './pixels';

const props = defineProps<{ chart: Heatmap; spot: Spot; pointer: { x: number; y: number } }>();
const AWAY = 16;

/** On the side of the pointer that has more of the window. */
const place = computed(() => {
  const { x, y } = props.pointer;
  return inPixels({
    ...(x > innerWidth - 360 ? { right: innerWidth - x + AWAY } : { left: x + AWAY }),
    ...(y > innerHeight / 2 ? { bottom: innerHeight - y + AWAY } : { top: y + AWAY }),
  });
});

const figure = computed(() => {
  const { metric, style } = props.chart;
  return showNumber(valueAt(props.chart, props.spot), metric, { ...style, decimals: style?.decimals ?? 3 });
});

const lines = computed(() => {
  const { chart, spot } = props;
  return [
    chart.panels[spot.panel].title,
    `${chart.y.named ? '' : chart.y.title} ${chart.y.labels[spot.y]}`,
    `${chart.x.named && chart.y.named ? 'against' : chart.x.title} ${chart.x.labels[spot.x]}`,
    ...(chart.detail?.(spot).split('\n') ?? []),
  ].filter(Boolean);
});
</script>

<template>
  <div class="tip small" :style="place">
    <strong>{{ chart.metric.label }}: {{ figure }}</strong>
    <div v-for="(line, i) in lines" :key="i">{{ line }}</div>
  </div>
</template>

<style scoped>
.tip {
  position: fixed;
  z-index: 5;
  max-width: 320px;
  padding: 6px 9px;
  border-radius: 6px;
  background: var(--ink);
  color: var(--paper);
  pointer-events: none;
}
</style>
