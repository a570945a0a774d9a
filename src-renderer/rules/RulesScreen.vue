<script setup lang="ts">
import { computed, ref } from 'vue';
import { gameOf, GAMES } from '@shared/games/any-game';
import GameSwitch from '../components/GameSwitch.vue';
import { componentsOf } from '../games';

const games = GAMES.filter(({ id }) => componentsOf({ game: id }).rules);
const game = ref(games[0].id);
const page = computed(() => componentsOf({ game: game.value }).rules!);
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="The model" tabindex="0">
      <GameSwitch v-model="game" :games="games" />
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
