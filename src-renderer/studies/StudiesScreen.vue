<script setup lang="ts">
import { computed, type VNode } from 'vue';
import { STUDIES } from '@shared/analysis/studies';
import SelectField from '../components/SelectField.vue';
import { useApp } from '../shared-stores/app';
import WelcomeDoors from '../welcome/WelcomeDoors.vue';
import { STUDY_OPTIONS, TOOLS, useStudies } from './store';
import StudyView from './StudyView.vue';

const app = useApp();
const studies = useStudies();
const study = computed(() => STUDIES.find(({ id }) => id === studies.chosen));

/** Each study draws the menu afresh, and the arrow keys must carry on in the new one. */
let wasUsed = false;
function refocus({ el }: VNode): void {
  if (wasUsed) (el as HTMLElement).querySelector('select')!.focus();
  wasUsed = false;
}

function choose(id: string): void {
  wasUsed = id !== studies.chosen;
  studies.chosen = id;
}
</script>

<template>
  <component :is="study ? StudyView : TOOLS[studies.chosen]" :key="studies.chosen" v-bind="study && { study }">
    <SelectField
      :model-value="studies.chosen"
      label="Study"
      :options="STUDY_OPTIONS"
      @update:model-value="choose"
      @vue:mounted="refocus"
    />
    <template v-if="app.isFirstLaunch && study === STUDIES[0]" #introduction><WelcomeDoors /></template>
  </component>
</template>
