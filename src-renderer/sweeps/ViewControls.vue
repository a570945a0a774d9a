<script setup lang="ts">
import { computed } from 'vue';
import type { Metric } from '@shared/model/metrics';
import type { Dimension } from '@shared/model/dimension';
import { assign, differenceAlong, isDrawn, type View } from '@shared/analysis/sweep/view';
import SelectField from '../components/SelectField.vue';

const props = defineProps<{ dimensions: Dimension[]; metrics: Metric[] }>();
const view = defineModel<View>({ required: true });
const MOST_PANELS = 24;

type Options<T> = (readonly [T, string])[];
const varied = computed(() => props.dimensions.filter(({ labels }) => labels.length > 1));
const named = (dimensions: Dimension[]): Options<string | undefined> =>
  dimensions.map(({ path, title }) => [path, title]);
const positions = ({ labels }: Dimension): Options<number> => labels.map((label, i) => [i, label]);
const held = computed(() =>
  varied.value.filter(({ path }) => !isDrawn(view.value, path) && path !== view.value.difference?.path),
);
const compared = computed(() => varied.value.find(({ path }) => path === view.value.difference?.path));
</script>

<template>
  <div class="row fields">
    <SelectField
      :model-value="view.metric"
      label="Metric"
      :options="metrics.map(({ key, label }) => [key, label] as const)"
      @update:model-value="view = { ...view, metric: $event }"
    />
    <SelectField
      v-if="varied.length"
      :model-value="view.x"
      label="Across"
      :options="named(varied)"
      @update:model-value="view = assign(view, 'x', $event)"
    />
    <template v-if="varied.length > 1">
      <SelectField
        :model-value="view.y"
        label="Down"
        :options="[[undefined, 'none: draw lines'], ...named(varied)]"
        @update:model-value="view = assign(view, 'y', $event)"
      />
      <SelectField
        :model-value="view.panels"
        :label="view.y ? 'A panel for each' : 'A line for each'"
        :options="[[undefined, 'none'], ...named(varied.filter(({ labels }) => labels.length <= MOST_PANELS))]"
        @update:model-value="view = assign(view, 'panels', $event)"
      />
    </template>
    <SelectField
      v-for="dimension in held"
      :key="dimension.path"
      :model-value="view.at[dimension.path] ?? 0"
      :label="dimension.title"
      :options="positions(dimension)"
      @update:model-value="view = { ...view, at: { ...view.at, [dimension.path]: $event } }"
    />
    <SelectField
      v-if="varied.length > 1"
      :model-value="view.difference?.path"
      label="Difference along"
      :options="[[undefined, 'none'], ...named(varied)]"
      @update:model-value="view = differenceAlong(dimensions, view, $event)"
    />
    <template v-if="compared && view.difference">
      <SelectField
        v-for="end in ['from', 'less'] as const"
        :key="end"
        :model-value="view.difference[end]"
        :label="end === 'from' ? 'Value' : 'Less value'"
        :options="positions(compared)"
        @update:model-value="view = { ...view, difference: { ...view.difference!, [end]: $event } }"
      />
    </template>
    <slot />
  </div>
</template>
