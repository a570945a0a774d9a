<script setup lang="ts">
import { showHand } from '@shared/games/kill-team/coach/dice';
import { shotVerdict, type ShotResult } from '@shared/games/kill-team/coach/shoot';

defineProps<{ shot: ShotResult }>();
</script>

<template>
  <section class="card" aria-label="Blocks and damage">
    <h2>Blocks and damage</h2>
    <p v-for="block in shot.blocks" :key="block">{{ block }}</p>
    <p>Unblocked: {{ showHand(shot.through) }}.</p>
    <p v-for="note in shot.notes" :key="note" class="muted">{{ note }}</p>
    <p class="lead" role="status">
      <strong>{{ shotVerdict(shot) }}</strong>
    </p>
  </section>
</template>
