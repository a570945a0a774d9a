<script setup lang="ts">
import { computed } from 'vue';
import { STUDIES } from '@shared/studies';
import SelectField from '../components/SelectField.vue';
import { remembered } from '../remembered';
import StudyView from './StudyView.vue';

const chosen = remembered('study', 'cover');
const study = computed(() => STUDIES.find(({ id }) => id === chosen.value) ?? STUDIES[0]);
</script>

<template>
  <StudyView :key="study.id" :study="study">
    <SelectField v-model="chosen" label="Study" :options="STUDIES.map(({ id, title }) => [id, title] as const)" />
  </StudyView>
</template>
