<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { fontOf, type Box, type Shape } from '@shared/tables/draw/shapes';
import { inPixels } from './pixels';

/** Covers `box` of its parent, and paints the shapes that fall there. */
const props = defineProps<{ shapes: Shape[]; box: Box }>();
const canvas = useTemplateRef('canvas');

watchPostEffect(() => {
  const { box, shapes } = props;
  // Whole pixels, so that edges are sharp and neighbours leave no seam.
  const pixel = (point: number): number => Math.round(point * devicePixelRatio);
  const context = Object.assign(canvas.value!, { width: pixel(box.width), height: pixel(box.height) }).getContext(
    '2d',
  )!;
  context.textBaseline = 'middle';
  let font = '';
  for (const shape of shapes) {
    const [x, y] = [pixel(shape.left - box.left), pixel(shape.top - box.top)];
    context.fillStyle = shape.fill;
    if ('text' in shape) {
      const next = fontOf({ ...shape, size: shape.size * devicePixelRatio });
      if (next !== font) context.font = font = next;
      context.textAlign = shape.align ?? 'left';
      context.fillText(shape.text, x, y);
    } else {
      const [right, bottom] = [pixel(shape.left - box.left + shape.width), pixel(shape.top - box.top + shape.height)];
      context.fillRect(x, y, right - x, bottom - y);
    }
  }
});
</script>

<template>
  <canvas ref="canvas" :style="inPixels(box)" />
</template>

<style scoped>
canvas {
  position: absolute;
}
</style>
