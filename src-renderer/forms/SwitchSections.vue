<script setup lang="ts" generic="T">
import type { Section } from '@shared/model/field';
import SectionForm from './SectionForm.vue';

/** A matchup's switches. `hidden` has the paths of those that are set elsewhere. */
defineProps<{ sections: Section[]; hidden?: string[] }>();
const switches = defineModel<T>({ required: true });
</script>

<template>
  <SectionForm
    v-for="section in sections"
    :key="section.title"
    v-model="switches"
    :section="section"
    :hidden="hidden"
    spare
  />
</template>

<style scoped>
fieldset {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
</style>
