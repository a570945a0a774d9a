<script setup lang="ts">
import type { Field } from '@shared/model/field';

/** A rule or flag of `owner`'s. One that is not removable stays in view while it is off. The slot is its value's input. */
defineProps<{ field: Field; owner: string; isOn: boolean; isRemovable: boolean }>();
defineEmits<{ toggle: []; remove: []; focus: [] }>();
</script>

<template>
  <button
    v-if="field.spec.kind === 'flag' && !isRemovable"
    type="button"
    class="pill"
    :aria-label="`${owner} ${field.label}`"
    :aria-pressed="isOn"
    :title="field.help"
    @focus="$emit('focus')"
    @click="$emit('toggle')"
  >
    {{ field.label }}
  </button>
  <span v-else class="pill" :class="{ on: isOn }" :title="field.help" @focusin="$emit('focus')">
    <template v-if="field.spec.kind === 'flag'">{{ field.label }}</template>
    <button v-else-if="!isRemovable" type="button" class="name" :aria-pressed="isOn" @click="$emit('toggle')">
      <span class="unseen">{{ `${owner} ` }}</span>{{ field.label }}
    </button>
    <label v-if="field.spec.kind !== 'flag'">
      <span v-if="isRemovable" aria-hidden="true">{{ field.label }}</span>
      <slot />
    </label>
    <button
      v-if="isRemovable"
      type="button"
      class="quiet"
      :aria-label="`Remove ${owner} ${field.label}`"
      @click="$emit('remove')"
    >
      ✕
    </button>
  </span>
</template>

<style scoped>
.pill {
  max-width: 100%;
}
.pill .name {
  min-height: 22px;
  padding: 0;
  border: 0;
  background: none;
}
.pill :deep(input[type='text']) {
  padding-inline: 3px;
  outline-offset: -1px;
}
.pill label {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
}
</style>
