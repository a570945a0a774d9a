<script setup lang="ts">
import { KIND_NAMES, STARTERS } from '@shared/calculator/defaults';
import { kindOf, type Kind, type Scenario } from '@shared/scenario/scenario';
import ChoiceBar from '../components/ChoiceBar.vue';

const scenario = defineModel<Scenario>({ required: true });
const kinds = Object.keys(KIND_NAMES) as Kind[];
/** Switching back finds the scenario as it was left. */
const left = { ...STARTERS };

function choose(kind: Kind): void {
  left[kindOf(scenario.value)] = scenario.value;
  scenario.value = left[kind];
}
</script>

<template>
  <ChoiceBar
    :model-value="kindOf(scenario)"
    label="Attack"
    :options="kinds"
    :names="KIND_NAMES"
    @update:model-value="choose"
  />
</template>
