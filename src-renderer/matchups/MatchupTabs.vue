<script setup lang="ts">
import { computed, type Component } from 'vue';
import ChoiceBar from '../components/ChoiceBar.vue';
import GameSwitch from '../components/GameSwitch.vue';
import { componentsOf } from '../games';
import MatchupsScreen from './MatchupsScreen.vue';
import { HEATMAP, MATCHUP_GAMES, useMatchups } from './store';

const matchups = useMatchups();
const tabs = computed((): Record<string, Component> => ({
  [HEATMAP]: MatchupsScreen,
  ...componentsOf(matchups).matchupTabs,
}));
const tab = computed(() => (Object.hasOwn(tabs.value, matchups.tab) ? matchups.tab : HEATMAP));
</script>

<template>
  <div class="screen">
    <div class="stack head">
      <GameSwitch
        :model-value="matchups.game"
        :games="MATCHUP_GAMES"
        @update:model-value="$event === matchups.game || matchups.show($event)"
      />
      <ChoiceBar
        :model-value="tab"
        label="Question"
        look="tabs"
        :options="Object.keys(tabs)"
        @update:model-value="matchups.tab = $event"
      />
    </div>
    <KeepAlive><component :is="tabs[tab]" :key="tab" class="tab" /></KeepAlive>
  </div>
</template>

<style scoped>
/* The head outlasts the tabs, so it keeps the focus. Each tab's two columns are laid out round it. */
.screen {
  grid-template-rows: auto minmax(0, 1fr);
}
.head {
  gap: 4px;
  padding: 14px 14px 0;
  background: var(--paper);
  border-right: 1px solid var(--rule);
}
.head :deep(.tabs button) {
  flex: 1 1 auto;
}
.tab {
  display: contents;
}
.tab > :deep(.outputs) {
  grid-area: 1 / 2 / 3;
}
</style>
