<script setup lang="ts">
import { swapFighters } from '@shared/games/kill-team/swap-fighters';
import type { FightScenario } from '@shared/games/kill-team/schema';

const fight = defineModel<FightScenario>({ required: true });
</script>

<template>
  <button @click="fight = swapFighters(fight)">Swap fighters</button>
</template>
