<script setup lang="ts">
import { computed } from 'vue';
import { cropped, type DisplayOptions } from '@shared/publish/display-options';
import { rowDimensions, rowNames } from '@shared/publish/pivot';
import type { Cube } from '@shared/tables/cube';
import RowTicks from './RowTicks.vue';

const props = defineProps<{ cube: Cube }>();
const look = defineModel<DisplayOptions>({ required: true });
const MOST_ROWS = 600;
const shown = computed(() => cropped(props.cube, look.value, () => true));
const down = computed(() => rowDimensions(shown.value, look.value).map((i) => shown.value.dimensions[i]));
const names = computed(() =>
  down.value.reduce((rows, { labels }) => rows * labels.length, 1) <= MOST_ROWS
    ? rowNames(shown.value, look.value)
    : [],
);

function moveUp(i: number): void {
  const paths = down.value.map(({ path }) => path);
  look.value = { ...look.value, rows: paths.with(i - 1, paths[i]).with(i, paths[i - 1]), without: undefined };
}
</script>

<template>
  <div v-if="down.length > 1" class="field" role="group" aria-label="Row order">
    <span>Rows go by (click to move one earlier)</span>
    <div class="row tight">
      <button v-for="({ path, title }, i) in down" :key="path" class="pill" :disabled="i === 0" @click="moveUp(i)">
        {{ i + 1 }}. {{ title }}
      </button>
    </div>
  </div>
  <RowTicks v-model="look" :names="names" />
</template>
