<script setup lang="ts">
import { computed } from 'vue';
import type { ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import AbilityText from './AbilityText.vue';

/** The slot goes under each one's text. */
const props = defineProps<{ unit: ArmyUnit }>();

const groups = computed(() => {
  const cards = (props.unit.abilities ?? []).map((name) => ({
    name,
    ...props.unit.cards?.find((card) => card.name === name),
  }));
  return [
    { heading: 'Not modelled', look: 'warm', cards: cards.filter(({ noDice }) => !noDice) },
    { heading: 'No effect on the dice', look: 'muted', cards: cards.filter(({ noDice }) => noDice) },
  ].filter(({ cards }) => cards.length);
});
</script>

<template>
  <details v-for="{ heading, look, cards } in groups" :key="heading" class="small">
    <summary class="rule-name" :class="look">{{ heading }}: {{ cards.map(({ name }) => name).join(', ') }}</summary>
    <AbilityText v-for="{ name, text } in cards" :key="name" class="card-text" :name="name" :text="text" open>
      <slot v-bind="{ name, text }" />
    </AbilityText>
  </details>
</template>

<style scoped>
.card-text {
  margin-left: 14px;
}
</style>
