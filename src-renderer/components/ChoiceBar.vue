<script setup lang="ts" generic="T extends string | number">
const { look = 'switch' } = defineProps<{
  label: string;
  options: readonly T[];
  names?: Partial<Record<T, string>>;
  look?: 'switch' | 'tabs';
}>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <div :class="look" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option"
      type="button"
      :aria-pressed="option === chosen"
      @click="chosen = option"
    >
      {{ names?.[option] ?? option }}
    </button>
  </div>
</template>
