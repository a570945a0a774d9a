<script setup lang="ts">
import { init, use, type ECharts } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import { computed, onBeforeUnmount, useTemplateRef, watchPostEffect } from 'vue';
import type { Plot } from '@shared/tables/chart';
import { draw } from '@shared/tables/draw/draw';
import { useApp } from '../shared-stores/app';

use([CanvasRenderer]);

const props = defineProps<{ chart: Plot; width: number; label: string }>();
const app = useApp();
const surface = useTemplateRef('surface');
const drawing = computed(() => draw(props.chart, { width: props.width, palette: app.palette }));

let instance: ECharts | undefined;
onBeforeUnmount(() => instance?.dispose());
watchPostEffect(() => {
  const size = { width: props.width, height: Math.ceil(drawing.value.height) };
  instance ??= init(surface.value, undefined, size);
  if (instance.getWidth() !== size.width || instance.getHeight() !== size.height) {
    instance.clear();
    instance.resize(size);
  }
  instance.setOption(drawing.value.option, true);
});
</script>

<template>
  <div role="img" :aria-label="label" :style="{ height: `${drawing.height}px` }">
    <div ref="surface" class="surface" />
  </div>
</template>

<style scoped>
.surface {
  position: absolute !important;
}
</style>
