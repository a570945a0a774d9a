<script setup lang="ts">
import { KIND_NAMES } from '@shared/games/kinds';
import { kindOf, type Kind, type Scenario } from '@shared/games/scenario';
import ChoiceBar from '../components/ChoiceBar.vue';

defineProps<{ scenario: Scenario }>();
const emit = defineEmits<{ choose: [kind: Kind] }>();
const kinds = Object.keys(KIND_NAMES) as Kind[];
</script>

<template>
  <ChoiceBar
    :model-value="kindOf(scenario)"
    label="Attack"
    :options="kinds"
    :names="KIND_NAMES"
    @update:model-value="emit('choose', $event)"
  />
</template>
