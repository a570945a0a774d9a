<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { gameOf } from '@shared/games/any-game';
import GameSwitch from '../components/GameSwitch.vue';
import { componentsOf } from '../games';
import { RULE_GAMES, useRules } from './store';

const { game } = storeToRefs(useRules());
const page = computed(() => componentsOf({ game: game.value }).rules!);
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="The model" tabindex="0">
      <GameSwitch v-model="game" :games="RULE_GAMES" />
      <component :is="page.model" />
    </section>
    <div class="outputs">
      <div>
        <h1>{{ gameOf({ game }).name }} rules</h1>
        <p class="muted">
          Every rule that Critmap knows, as the solver plays it. Any other is named beside the figures.
          {{ page.note }}
        </p>
      </div>
      <component :is="page.tables" />
    </div>
  </div>
</template>

<style scoped>
@media (max-width: 1250px) {
  .screen {
    grid-template-columns: 280px minmax(0, 1fr);
  }
}
</style>
