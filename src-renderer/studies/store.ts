import { defineStore } from 'pinia';
import { defineAsyncComponent, type Component } from 'vue';
import { STUDIES } from '@shared/analysis/studies';
import { GAMES } from '@shared/games/any-game';
import { componentsOf } from '../games';
import { rememberedChoice } from '../remembered';

/** The questions that are not a grid of two ways to play. */
export const TOOLS: Record<string, Component> = {
  ...Object.fromEntries(GAMES.flatMap(({ id }) => Object.entries(componentsOf({ game: id }).studyScreens ?? {}))),
  'Break-even finder': defineAsyncComponent(() => import('./FinderView.vue')),
};

/** Each study's id and title. */
export const STUDY_OPTIONS = [
  ...STUDIES.map(({ id, title }) => [id, title] as const),
  ...Object.keys(TOOLS).map((title) => [title, title] as const),
];

export const useStudies = defineStore('studies', () => ({
  chosen: rememberedChoice(
    'study',
    STUDY_OPTIONS.map(([id]) => id),
  ),
}));
