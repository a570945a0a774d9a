<script setup lang="ts">
import { LIMITS } from '@shared/base/limits';
import { MOST_GROUPS, MOST_WEAPONS } from '@shared/games/warhammer-40k/schema';
import ModelTopics from './ModelTopics.vue';

const TOPICS: Record<string, [string, string][]> = {
  'The sequence': [
    ['Attacks', 'Rolled for each weapon. Weapons resolve in order, and damage carries over.'],
    ['Hit', 'Modifiers are summed, then capped at 1 either way. A natural 1 misses, and a critical always hits.'],
    ['Wound', '2+ at double the Toughness, 6+ at half, else 3+, 4+ or 5+. Capped like the hit roll.'],
    ['Save', 'Modifiers have no cap. A natural 1 fails, and a 6 is not automatic.'],
    ['Damage', 'Melta, then halving, then reduction, to at least 1. Then Feel No Pain. Any excess is lost.'],
  ],
  'Mixed units': [
    ['Toughness', 'The highest among the non-characters left, checked as each weapon starts.'],
    ['Saves', 'Resolved lowest face first, against each group in turn. Devastating Wounds land last.'],
    ['Precision', 'Takes the first living character group until it is dead, then the usual order.'],
    ['Choices', 'Save re-rolls and best play follow the group that the weapon starts on.'],
  ],
};

const MOST = {
  Attacks: LIMITS.attacks40k,
  'Wounds in the target': LIMITS.wounds40k,
  Weapons: MOST_WEAPONS,
  'Groups in the target': MOST_GROUPS,
  'Cells in a sweep': LIMITS.cells,
};
</script>

<template>
  <ModelTopics :topics="TOPICS" :limits="MOST" />
</template>
