<script setup lang="ts">
import { computed } from 'vue';
import { betterFor, type Metric, type Player } from '@shared/model/metrics';
import SelectField from '../components/SelectField.vue';

const props = defineProps<{ metric: Metric }>();
const player = defineModel<Player>({ required: true });
const options = computed(() =>
  (['attacker', 'defender'] as const).map((each) => {
    const way = betterFor(each, props.metric);
    return [each, props.metric.neutral ? way : `${each} (${way})`] as const;
  }),
);
</script>

<template>
  <SelectField
    v-model="player"
    :label="metric.neutral ? 'Better is' : 'Better for'"
    :title="`For ${metric.label}`"
    :options="options"
  />
</template>
