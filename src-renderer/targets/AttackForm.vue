<script setup lang="ts" generic="T extends Attack">
import { computed } from 'vue';
import { switchSections } from '@shared/games/warhammer-40k/matchup-fields';
import type { Attack } from '@shared/games/warhammer-40k/questions/schema';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import ActionSwitch from '../forms/ActionSwitch.vue';
import SwitchSections from '../forms/SwitchSections.vue';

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
    <ActionSwitch :model-value="attack.action" @update:model-value="attack = { ...attack, action: $event }" />
    <slot />
    <SwitchSections
      :model-value="attack.switches"
      :sections="sections"
      :hidden="hidden"
      @update:model-value="attack = { ...attack, switches: $event }"
    />
  </div>
</template>
