<script setup lang="ts">
import { POINTS } from '@shared/games/kill-team/bring/answer';
import { NOISE, showNumber, SIGNED } from '@shared/tables/numbers';

defineProps<{ margin: number; over: string }>();
</script>

<template>
  <span v-if="Math.abs(margin) < NOISE" class="muted">ties with {{ over }}</span>
  <span v-else>
    <strong>{{ showNumber(margin, { signed: SIGNED }, POINTS) }}</strong> <span class="muted">over {{ over }}</span>
  </span>
</template>
