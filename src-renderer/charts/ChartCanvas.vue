<script setup lang="ts">
import { init, use, type ECharts } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { Chart, Heatmap, Spot } from '@shared/tables/chart';
import { draw } from '@shared/tables/draw/draw';
import { valueAt } from '@shared/tables/draw/heatmap';
import { showNumber } from '@shared/tables/numbers';
import { useApp } from '../shared-stores/app';
import { BITMAP_FROM, paintPanel } from './bitmap';

use([CanvasRenderer]);

const props = defineProps<{ chart: Chart; selected?: Spot }>();
const emit = defineEmits<{ pick: [spot: Spot]; open: [spot: Spot] }>();
const app = useApp();
const root = useTemplateRef('root');
const surface = useTemplateRef('surface');
const width = ref(0);
const hovered = ref<Spot>();
const heatmap = computed(() => (props.chart.type === 'heatmap' ? props.chart : undefined));
const bare = computed(
  () =>
    heatmap.value !== undefined && heatmap.value.panels.length * heatmap.value.panels[0].values.length >= BITMAP_FROM,
);
const drawing = computed(() =>
  width.value ? draw(props.chart, { width: width.value, palette: app.palette, bare: bare.value }) : undefined,
);
const bitmaps = computed(() =>
  bare.value ? heatmap.value!.panels.map((_, i) => paintPanel(heatmap.value!, i, app.palette)) : [],
);

let instance: ECharts | undefined;
// A hidden screen has no width, and keeps its last drawing.
const observer = new ResizeObserver(() => (width.value = root.value?.clientWidth || width.value));
onMounted(() => observer.observe(root.value!));
onBeforeUnmount(() => {
  observer.disconnect();
  instance?.dispose();
});
watch(drawing, (next) => {
  hovered.value = undefined;
  const size = { width: width.value, height: Math.ceil(next!.height) };
  instance ??= init(surface.value, undefined, size);
  if (instance.getWidth() !== size.width || instance.getHeight() !== size.height) {
    instance.clear();
    instance.resize(size);
  }
  instance.setOption(next!.option, true);
});

function spotAt(event: MouseEvent): Spot | undefined {
  if (!heatmap.value || !drawing.value) return undefined;
  const frame = root.value!.getBoundingClientRect();
  for (const [panel, box] of drawing.value.boxes.entries()) {
    const [u, v] = [
      (event.clientX - frame.left - box.left) / box.width,
      (event.clientY - frame.top - box.top) / box.height,
    ];
    if (u >= 0 && u < 1 && v >= 0 && v < 1)
      return {
        panel,
        x: Math.floor(u * heatmap.value.x.labels.length),
        y: Math.floor(v * heatmap.value.y.labels.length),
      };
  }
  return undefined;
}

function withSpot(event: MouseEvent, act: (spot: Spot) => void): void {
  const spot = spotAt(event);
  if (spot) act(spot);
}

function cellBox({ panel, x, y }: Spot): Record<string, number> {
  const box = drawing.value!.boxes[panel];
  const [w, h] = [box.width / heatmap.value!.x.labels.length, box.height / heatmap.value!.y.labels.length];
  return { left: box.left + x * w, top: box.top + y * h, width: w, height: h };
}

const inPixels = (box: object): Record<string, string> =>
  Object.fromEntries(Object.entries(box).map(([key, value]) => [key, `${value}px`]));

function tipPlace(spot: Spot): Record<string, string> {
  const { left, top, width: w } = cellBox(spot);
  // A tip that names two teams' operatives is tall enough to run off the window.
  const isLow = root.value!.getBoundingClientRect().top + top > innerHeight / 2;
  return {
    ...inPixels(left > width.value / 2 ? { right: width.value - left + 8, top } : { left: left + w + 8, top }),
    ...(isLow && { translate: '0 -100%' }),
  };
}

function tipLines(chart: Heatmap, spot: Spot): string[] {
  const lines = [
    chart.panels[spot.panel].title,
    `${chart.named ? '' : chart.y.title} ${chart.y.labels[spot.y]}`,
    `${chart.named ? 'against' : chart.x.title} ${chart.x.labels[spot.x]}`,
    ...(chart.detail?.(spot).split('\n') ?? []),
  ];
  return lines.filter(Boolean);
}
</script>

<template>
  <div
    ref="root"
    class="chart"
    role="img"
    :aria-label="`${chart.title}: ${chart.metric.label}`"
    :data-boxes="JSON.stringify(drawing?.boxes)"
    :style="{ height: `${drawing?.height ?? 200}px`, cursor: hovered ? 'pointer' : undefined }"
    @mousemove="hovered = spotAt($event)"
    @mouseleave="hovered = undefined"
    @click="withSpot($event, (spot) => emit('pick', spot))"
    @dblclick="withSpot($event, (spot) => emit('open', spot))"
  >
    <div ref="surface" class="surface" />
    <template v-if="heatmap && drawing">
      <img v-for="(src, i) in bitmaps" :key="i" :src="src" alt="" :style="inPixels(drawing.boxes[i])" />
      <div
        v-if="selected && drawing.boxes[selected.panel]"
        class="ring selected"
        :style="inPixels(cellBox(selected))"
      />
      <template v-if="hovered && drawing.boxes[hovered.panel]">
        <div class="ring" :style="inPixels(cellBox(hovered))" />
        <div class="tip small" :style="tipPlace(hovered)">
          <strong
            >{{ chart.metric.label }}:
            {{
              showNumber(valueAt(heatmap, hovered), chart.metric, {
                ...chart.style,
                decimals: chart.style?.decimals ?? 3,
              })
            }}</strong
          >
          <div v-for="line in tipLines(heatmap, hovered)" :key="line">{{ line }}</div>
        </div>
      </template>
    </template>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  min-width: 0;
  user-select: none;
}
.surface,
img,
.ring,
.tip {
  position: absolute !important;
}
img {
  image-rendering: pixelated;
}
.ring {
  outline: 1px solid var(--ink);
  pointer-events: none;
}
.selected {
  outline: 2px solid var(--ink);
  outline-offset: 1px;
  box-shadow:
    0 0 0 1px var(--paper),
    0 0 0 4px var(--paper);
  border-radius: 3px;
}
.tip {
  z-index: 3;
  max-width: 320px;
  padding: 6px 9px;
  border-radius: 6px;
  background: var(--ink);
  color: var(--paper);
  pointer-events: none;
}
</style>
