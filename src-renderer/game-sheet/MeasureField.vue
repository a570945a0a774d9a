<script setup lang="ts">
import { MEASURE_NAMES, MEASURES, type Measure } from '@shared/analysis/game-sheet/cover-rolls';
import SelectField from '../components/SelectField.vue';

const measure = defineModel<Measure>({ required: true });
const OPTIONS = MEASURES.map((key) => [key, MEASURE_NAMES[key]] as const);
</script>

<template>
  <SelectField v-model="measure" label="Judge cover by" :options="OPTIONS" />
</template>
