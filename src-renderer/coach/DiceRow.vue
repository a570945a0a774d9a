<script setup lang="ts">
import type { TableDie } from '@shared/games/kill-team/coach/dice';
import DieFace from './DieFace.vue';

const { waiting = 0 } = defineProps<{ label: string; dice: TableDie[]; marked?: number; waiting?: number }>();
</script>

<template>
  <ul :aria-label="label">
    <li v-for="(die, i) in dice" :key="i" :class="{ marked: i === marked }">
      <DieFace :face="die.face" :result="die.result" />
      <span v-if="die.face" class="unseen">{{ die.face }}</span>
      <span>{{ die.result }}</span>
      <strong v-if="die.lockedBy" class="warm">locked by {{ die.lockedBy }}</strong>
      <span v-else-if="die.note" class="muted">{{ die.note }}</span>
    </li>
    <li v-for="i in waiting" :key="`waiting ${i}`" class="muted"><DieFace result="waiting" />to roll</li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: 0;
  list-style: none;
}
li {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 70px;
  padding: 4px 0 2px;
  border: 2px solid transparent;
  border-radius: 8px;
  font-size: 11px;
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;
}
svg {
  margin-bottom: 2px;
}
strong {
  font-weight: 600;
}
.marked {
  border-color: var(--ink);
}
</style>
