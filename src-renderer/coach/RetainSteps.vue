<script setup lang="ts">
import type { RollAdvice } from '@shared/games/kill-team/coach/roll';
import DiceRow from './DiceRow.vue';

defineProps<{ advice: RollAdvice }>();
</script>

<template>
  <ol v-if="advice.steps.length" class="stack" aria-label="Steps in order">
    <li v-for="(step, i) in advice.steps" :key="i">
      <p>
        <strong>{{ i + 1 }}. {{ step.rule }}:</strong> {{ step.text }}
      </p>
      <DiceRow :label="`Dice after step ${i + 1}`" :dice="step.dice" :marked="step.die" />
    </li>
  </ol>
  <p v-for="({ rule, declined, why }, i) in advice.unused" :key="i" :class="{ muted: !declined }">
    <strong>{{ rule }}</strong> {{ declined ? 'is declined' : 'cannot be used' }}: {{ why }}.
  </p>
</template>

<style scoped>
ol {
  padding: 0;
  list-style: none;
}
</style>
