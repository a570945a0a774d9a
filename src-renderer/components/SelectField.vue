<script setup lang="ts" generic="T">
defineProps<{ label: string; options: readonly (readonly [T, string])[]; bare?: boolean }>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <label class="field">
    <span :class="{ unseen: bare }" aria-hidden="true">{{ label }}</span>
    <select v-model="chosen" :aria-label="label">
      <option v-for="([value, text], i) in options" :key="i" :value="value">{{ text }}</option>
    </select>
  </label>
</template>
