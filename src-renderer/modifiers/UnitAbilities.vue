<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { withUnitModifiers } from '@shared/games/warhammer-40k/roster/edits';
import AbilityText from './AbilityText.vue';
import ModifierList from './ModifierList.vue';

const unit = defineModel<ArmyUnit>({ required: true });
const list = useTemplateRef('list');

const groups = computed(() => {
  const cards = (unit.value.abilities ?? []).map((name) => ({
    name,
    ...unit.value.cards?.find((card) => card.name === name),
  }));
  return [
    { heading: 'Not modelled', look: 'warm', cards: cards.filter(({ noDice }) => !noDice) },
    { heading: 'No effect on the dice', look: 'muted', cards: cards.filter(({ noDice }) => noDice) },
  ].filter(({ cards }) => cards.length);
});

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
  <details v-for="{ heading, look, cards } in groups" :key="heading" class="small">
    <summary :class="look">{{ heading }}: {{ cards.map(({ name }) => name).join(', ') }}</summary>
    <AbilityText v-for="{ name, text } in cards" :key="name" class="card-text" :name="name" :text="text" open>
      <button class="quiet" :aria-label="`Write ${name} as a modifier`" @click="list?.add({ name, text })">
        Write it as a modifier…
      </button>
    </AbilityText>
  </details>
</template>

<style scoped>
summary {
  padding: 3px 0;
  cursor: pointer;
}
.card-text {
  margin-left: 14px;
}
</style>
