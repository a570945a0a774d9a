<script setup lang="ts" generic="T extends Attack">
import { computed } from 'vue';
import { switchSections } from '@shared/games/warhammer-40k/matchup-fields';
import type { Attack } from '@shared/games/warhammer-40k/questions/schema';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import ChoiceBar from '../components/ChoiceBar.vue';
import SectionForm from '../forms/SectionForm.vue';

/** The action and a matchup's switches, with a question's own inputs between them. */
const props = defineProps<{ attackers: Army[]; defenders: Army[]; hidden?: string[] }>();
const attack = defineModel<T>({ required: true });
const sections = computed(() => {
  const { action, switches } = attack.value;
  return switchSections({ action, switches, attackers: props.attackers, defenders: props.defenders });
});
</script>

<template>
  <div class="stack">
    <ChoiceBar
      :model-value="attack.action"
      label="Action"
      :options="['shoot', 'fight']"
      :names="{ shoot: 'Shoot', fight: 'Fight' }"
      @update:model-value="attack = { ...attack, action: $event }"
    />
    <slot />
    <SectionForm
      v-for="section in sections"
      :key="section.title"
      :model-value="attack.switches"
      :section="section"
      :hidden="hidden"
      spare
      @update:model-value="attack = { ...attack, switches: $event }"
    />
  </div>
</template>

<style scoped>
fieldset {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
</style>
