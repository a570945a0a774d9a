<script setup lang="ts" generic="T">
defineProps<{ label: string; options: readonly (readonly [T, string])[]; bare?: boolean }>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <label class="field">
    <span :class="{ unseen: bare }" aria-hidden="true">{{ label }}</span>
    <select v-model="chosen" :aria-label="label">
      <!-- Keyed by value: the browser keeps the picked element selected, even as the list changes round it. -->
      <option v-for="[value, text] in options" :key="JSON.stringify([value])" :value="value">{{ text }}</option>
    </select>
  </label>
</template>
