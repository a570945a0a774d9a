<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { clamp, range } from '@shared/base/lists';
import type { Heatmap } from '@shared/tables/chart';
import { colourScale, type Palette } from '@shared/tables/draw/palette';

/** A panel of tiny cells, painted one pixel a cell and stretched over its parent with hard edges. */
const props = defineProps<{ chart: Heatmap; panel: number; palette: Palette }>();
const canvas = useTemplateRef('canvas');

/** Colours are looked up, not mixed for each cell. An even number of steps gives zero its own. */
const STEPS = 512;

watchPostEffect(() => {
  const { chart, panel, palette } = props;
  const image = new ImageData(chart.x.labels.length, chart.y.labels.length);
  const { colour, min, max } = colourScale(chart, palette);
  const levels = [...range(0, STEPS).map((step) => min + ((max - min) * step) / STEPS), NaN];
  const shades = new Uint32Array(Uint8Array.from(levels.flatMap((level) => [...colour(level), 255])).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  const { values } = chart.panels[panel];
  for (let i = 0; i < values.length; i++) {
    const step = Math.round(((values[i] - min) / (max - min)) * STEPS);
    pixels[i] = shades[Number.isNaN(step) ? STEPS + 1 : clamp(step, 0, STEPS)];
  }
  Object.assign(canvas.value!, { width: image.width, height: image.height })
    .getContext('2d')!
    .putImageData(image, 0, 0);
});
</script>

<template>
  <canvas ref="canvas" />
</template>

<style scoped>
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  image-rendering: pixelated;
}
</style>
