<script setup lang="ts">
import type { KeywordTest } from '@shared/games/warhammer-40k/keywords';
import ListInput from './ListInput.vue';

defineProps<{ label: string }>();
const test = defineModel<KeywordTest>();
const PARTS = { any: 'any of', all: 'all of', none: 'none of' } as const;
</script>

<template>
  <template v-for="(words, key) in PARTS" :key="key">
    <span aria-hidden="true">{{ words }}</span>
    <ListInput
      :model-value="test?.[key]"
      :label="`${label}: ${words}`"
      placeholder="keywords"
      @update:model-value="test = { ...test, [key]: $event }"
    />
  </template>
</template>
