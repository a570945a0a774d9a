<script setup lang="ts">
import type { Component } from 'vue';
import { GAMES } from '@shared/games/any-game';
import ChoiceBar from '../components/ChoiceBar.vue';
import { componentsOf } from '../games';
import { remembered } from '../remembered';
import MatchupsScreen from './MatchupsScreen.vue';

const TABS: Record<string, Component> = {
  Heatmap: MatchupsScreen,
  ...Object.fromEntries(GAMES.flatMap(({ id }) => Object.entries(componentsOf({ game: id }).matchupTabs ?? {}))),
};
const tab = remembered('matchups tab', 'Heatmap');
</script>

<template>
  <KeepAlive>
    <component :is="TABS[tab] ?? MatchupsScreen" :key="tab">
      <ChoiceBar v-model="tab" label="Question" look="tabs" :options="Object.keys(TABS)" />
    </component>
  </KeepAlive>
</template>
