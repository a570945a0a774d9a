<script setup lang="ts">
import { defineAsyncComponent, ref, useTemplateRef, type Component } from 'vue';
import { SCREENS, type Screen } from '@shared/api';
import { bridge } from './bridge';
import ModalDialog from './components/ModalDialog.vue';
import NoticeBar from './components/NoticeBar.vue';
import DropZone from './rosters/DropZone.vue';
import SearchBox from './search/SearchBox.vue';
import { useApp } from './shared-stores/app';
import { useRosters } from './rosters/store';
import { TOOLS, useStudies } from './studies/store';
import StudiesScreen from './studies/StudiesScreen.vue';
import { commitTyping } from './typing';

const screens: Record<Screen, Component> = {
  Studies: StudiesScreen,
  Calculator: defineAsyncComponent(() => import('./calculator/CalculatorScreen.vue')),
  Matchups: defineAsyncComponent(() => import('./matchups/MatchupTabs.vue')),
  Plan: defineAsyncComponent(() => import('./plan/PlanScreen.vue')),
  Rosters: defineAsyncComponent(() => import('./rosters/RostersScreen.vue')),
  Notes: defineAsyncComponent(() => import('./notes/NotesScreen.vue')),
  Rules: defineAsyncComponent(() => import('./rules/RulesScreen.vue')),
  Sweeps: defineAsyncComponent(() => import('./sweeps/SweepsScreen.vue')),
};

const ImportReport = defineAsyncComponent(() => import('./rosters/ImportReport.vue'));

const app = useApp();
const rosters = useRosters();
// Only a study's grid needs no roster. Any other screen would first show figures for the built-in ones.
const ready = ref<boolean>(app.screen === 'Studies' && !TOOLS[useStudies().chosen]);
void rosters.loaded.then(() => (ready.value = true));

const search = useTemplateRef('search');
bridge.onMenu((item) => {
  if (item === 'search') return search.value!.open();
  commitTyping();
  if (item === 'import') rosters.importFiles().catch(app.fail);
  else app.screen = item;
});
</script>

<template>
  <div class="shell">
    <header>
      <span class="brand"
        ><svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M0 0h7v7H0z" fill="#5b9bd8" />
          <path d="M9 0h7v7H9zM9 9h7v7H9z" fill="#2a66b0" />
          <path d="M0 9h7v7H0z" fill="#e8873a" /></svg
        >Critmap</span
      >
      <nav aria-label="Screens">
        <button
          v-for="name in SCREENS"
          :key="name"
          :aria-current="app.screen === name ? 'page' : undefined"
          @click="app.screen = name"
        >
          {{ name }}
        </button>
      </nav>
      <SearchBox ref="search" />
    </header>
    <main>
      <KeepAlive v-if="ready"><component :is="screens[app.screen]" /></KeepAlive>
      <DropZone />
      <ImportReport
        v-if="rosters.report && rosters.reportShown"
        :report="rosters.report"
        @close="rosters.reportShown = false"
      />
      <ModalDialog v-if="app.confirmation" :title="app.confirmation.question" @close="app.confirmation?.settle(false)">
        <div class="row">
          <button class="primary" @click="app.confirmation.settle(true)">{{ app.confirmation.verb }}</button>
          <button autofocus @click="app.confirmation.settle(false)">Keep it</button>
        </div>
      </ModalDialog>
      <NoticeBar />
    </main>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 40px minmax(0, 1fr) / minmax(0, 1fr);
  height: 100vh;
}
header {
  display: flex;
  align-items: stretch;
  gap: 24px;
  padding: 0 14px;
  background: var(--paper);
  border-bottom: 1px solid var(--rule);
}
.brand {
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: 15px;
  font-weight: 700;
}
.brand svg {
  width: 16px;
}
nav {
  display: flex;
}
nav button {
  padding: 0 14px;
  border: 0;
  border-bottom: 2px solid transparent;
  border-radius: 0;
  background: none;
  color: var(--muted);
  outline-offset: -3px;
}
nav button[aria-current] {
  border-color: var(--accent);
  color: var(--ink);
}
</style>
