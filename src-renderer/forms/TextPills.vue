<script setup lang="ts" generic="T">
import { computed } from 'vue';
import { conditionsIn, unmodelledIn, withConditions, withUnmodelled, type Holder } from './typed-text';

interface TextPill {
  name: string;
  isModelled: boolean;
  remove(): void;
}

/** What a holder keeps as text: rules with a condition, and those that are not modelled. */
const props = defineProps<{ holder: Holder }>();
const model = defineModel<T>({ required: true });

const pillsOf = (names: string[], write: typeof withConditions, isModelled: boolean): TextPill[] =>
  names.map((name, i) => ({
    name,
    isModelled,
    remove: () => (model.value = write(model.value, props.holder, names.toSpliced(i, 1))),
  }));
const pills = computed(() => [
  ...pillsOf(conditionsIn(model.value, props.holder), withConditions, true),
  ...pillsOf(unmodelledIn(model.value, props.holder), withUnmodelled, false),
]);
</script>

<template>
  <span v-for="pill in pills" :key="pill.name" class="pill" :class="pill.isModelled ? 'on' : 'caution'">
    {{ pill.name }}{{ pill.isModelled ? '' : ' (not modelled)' }}
    <button type="button" class="quiet" :aria-label="`Remove ${pill.name}`" @click="pill.remove">✕</button>
  </span>
</template>

<style scoped>
.pill {
  max-width: 100%;
}
.pill.caution {
  padding: 0 2px 0 8px;
  border-radius: 12px;
}
</style>
