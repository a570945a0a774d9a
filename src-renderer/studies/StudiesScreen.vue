<script setup lang="ts">
import { computed, defineAsyncComponent, ref, type Component } from 'vue';
import { STUDIES } from '@shared/analysis/studies';
import SelectField from '../components/SelectField.vue';
import StudyView from './StudyView.vue';
import { GAMES } from '@shared/games/any-game';
import { componentsOf } from '../games';

/** The questions that are not a grid of two ways to play. */
const TOOLS: Record<string, Component> = {
  ...Object.fromEntries(GAMES.flatMap(({ id }) => Object.entries(componentsOf({ game: id }).studyScreens ?? {}))),
  'Break-even finder': defineAsyncComponent(() => import('./FinderView.vue')),
};
const OPTIONS = [
  ...STUDIES.map(({ id, title }) => [id, title] as const),
  ...Object.keys(TOOLS).map((title) => [title, title] as const),
];

const chosen = ref(STUDIES[0].id);
const study = computed(() => STUDIES.find(({ id }) => id === chosen.value));
</script>

<template>
  <component :is="study ? StudyView : TOOLS[chosen]" :key="chosen" v-bind="study && { study }">
    <SelectField v-model="chosen" label="Study" :options="OPTIONS" />
  </component>
</template>
