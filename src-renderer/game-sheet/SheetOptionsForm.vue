<script setup lang="ts" generic="T extends SheetOptions">
import type { SheetOptions } from '@shared/analysis/game-sheet/sections';
import MeasureField from './MeasureField.vue';

const options = defineModel<T>({ required: true });
const set = (change: Partial<SheetOptions>): void => void (options.value = { ...options.value, ...change });
</script>

<template>
  <label class="check">
    <input type="checkbox" :checked="options.cover" @change="set({ cover: !options.cover })" />Targets of shooting are
    in cover
  </label>
  <MeasureField :model-value="options.measure" @update:model-value="set({ measure: $event })" />
  <label class="check">
    <input type="checkbox" :checked="options.whole" @change="set({ whole: !options.whole })" />Show everything, even
    past one page
  </label>
</template>
