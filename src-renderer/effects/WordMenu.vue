<script setup lang="ts" generic="T extends string | number | boolean | undefined">
import { computed } from 'vue';

const props = defineProps<{
  label: string;
  /** Phrases by value, or pairs of a value and its phrase. */
  words: Partial<Record<Extract<T, string>, string>> | (readonly [T, string])[];
  /** The phrase for leaving it out. */
  none?: string;
}>();
const chosen = defineModel<T>();
const options = computed(() => [
  ...(props.none ? [[undefined, props.none] as const] : []),
  ...(Array.isArray(props.words) ? props.words : Object.entries(props.words)),
]);
</script>

<template>
  <select v-model="chosen" :aria-label="label" :class="{ muted: chosen === undefined }">
    <option v-for="[value, text] in options" :key="String(value)" :value="value">{{ text }}</option>
  </select>
</template>

<style scoped>
select {
  field-sizing: content;
}
</style>
