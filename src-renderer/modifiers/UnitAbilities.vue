<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { withUnitModifiers } from '@shared/games/warhammer-40k/roster/edits';
import ModifierList from './ModifierList.vue';
import UnmodelledAbilities from './UnmodelledAbilities.vue';

const unit = defineModel<ArmyUnit>({ required: true });
const list = useTemplateRef('list');

defineExpose({ add: () => list.value?.add() });
</script>

<template>
  <ModifierList
    ref="list"
    :modifiers="unit.modifiers ?? []"
    :owner="unit.name"
    held-by="unit"
    @change="unit = withUnitModifiers(unit, $event)"
  />
  <UnmodelledAbilities v-slot="{ name, text }" :unit="unit">
    <button class="quiet" :aria-label="`Write ${name} as a modifier`" @click="list?.add({ name, text })">
      Write it as a modifier…
    </button>
  </UnmodelledAbilities>
</template>
