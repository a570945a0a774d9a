<script setup lang="ts">
import type { AnyGame } from '@shared/games/any-game';
import ChoiceBar from './ChoiceBar.vue';

defineProps<{ games: AnyGame[] }>();
const chosen = defineModel<AnyGame['id']>({ required: true });
</script>

<template>
  <ChoiceBar
    v-model="chosen"
    label="Game"
    :options="games.map(({ id }) => id)"
    :names="Object.fromEntries(games.map(({ id, name }) => [id, name]))"
  />
</template>
