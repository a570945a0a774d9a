<script setup lang="ts">
import { computed } from 'vue';
import { showHand } from '@shared/coach/dice';
import type { ShotResult } from '@shared/coach/shoot';
import { plural, showChance, showNumber } from '@shared/report/numbers';

const props = defineProps<{ shot: ShotResult }>();
const verdict = computed(() => {
  const { certain, damage, killChance, woundsLeft } = props.shot;
  if (!certain) return `${showNumber(damage)} damage expected, with a ${showChance(killChance)} kill chance.`;
  const left = woundsLeft - Math.round(damage);
  return `${Math.round(damage)} damage: the target ${left > 0 ? `has ${plural(left, 'wound')} left` : 'is incapacitated'}.`;
});
</script>

<template>
  <section class="card" aria-label="Blocks and damage">
    <h2>Blocks and damage</h2>
    <p v-for="block in shot.blocks" :key="block">{{ block }}</p>
    <p>Unblocked: {{ showHand(shot.through) }}.</p>
    <p v-for="note in shot.notes" :key="note" class="muted">{{ note }}</p>
    <p class="lead" role="status">
      <strong>{{ verdict }}</strong>
    </p>
  </section>
</template>
