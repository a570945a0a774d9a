<script setup lang="ts" generic="T extends { name?: string }">
import { computed } from 'vue';
import type { Role } from '@shared/games/kill-team/effects/edits';
import SectionForm from '../forms/SectionForm.vue';
import { weaponSection } from './sections';

const props = defineProps<{ title: string; usedIn: Role }>();
const weapon = defineModel<T>({ required: true });
const section = computed(() => weaponSection(props.title, props.usedIn));
const model = computed({
  get: (): { weapon: T } => ({ weapon: weapon.value }),
  set: (next: { weapon: T }): void => void (weapon.value = next.weapon),
});

function rename(event: Event): void {
  weapon.value = { ...weapon.value, name: (event.target as HTMLInputElement).value.trim() || undefined };
}
</script>

<template>
  <SectionForm v-model="model" :section="section" spare>
    <template #head>
      <h3>{{ title }}</h3>
      <input
        class="grow"
        type="text"
        maxlength="200"
        placeholder="Weapon's name"
        :aria-label="`${title} name`"
        :value="weapon.name"
        @change="rename"
      />
    </template>
    <template #tools><slot name="tools" /></template>
    <template #foot><slot /></template>
  </SectionForm>
</template>
