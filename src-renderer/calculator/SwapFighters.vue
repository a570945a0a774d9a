<script setup lang="ts">
import { turned } from '@shared/games/kill-team/engine';
import type { FightScenario } from '@shared/games/kill-team/schema';

const fight = defineModel<FightScenario>({ required: true });

function swap(): void {
  const swapped = turned(fight.value);
  fight.value = { ...swapped, play: { ...swapped.play, alternate: fight.value.play?.alternate } };
}
</script>

<template>
  <button @click="swap">Swap fighters</button>
</template>
