<script setup lang="ts">
import type { Edit } from '@shared/games/kill-team/effects/edits';
import { menusOf, withChoice } from './edit-menus';
import WordMenu from './WordMenu.vue';

const edit = defineModel<Edit>({ required: true });
</script>

<template>
  <template v-for="part in menusOf(edit)" :key="typeof part === 'string' ? part : `${edit.kind} ${part.label}`">
    <span v-if="typeof part === 'string'">{{ part }}</span>
    <WordMenu
      v-else
      :model-value="part.value"
      :label="part.label"
      :words="part.options"
      @update:model-value="edit = withChoice(edit, part, $event)"
    />
  </template>
</template>
