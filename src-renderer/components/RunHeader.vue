<script setup lang="ts">
import type { Run } from '@shared/api';
import { isOutdated } from '@shared/analysis/outdated';
import { call } from '../bridge';
import { useRuns } from '../shared-stores/runs';
import OutdatedNotice from './OutdatedNotice.vue';
import TitleInput from './TitleInput.vue';
import RunExport from '../publish/RunExport.vue';

const props = defineProps<{ run: Run }>();
const runs = useRuns();
const resume = (): Promise<void> => call('resumeRun', { id: props.run.id });
</script>

<template>
  <div class="stack">
    <div class="row">
      <TitleInput label="Run name" :name="run.name" @rename="(name) => call('renameRun', { id: run.id, name })" />
      <slot />
      <RunExport :run="run" />
      <button @click="runs.remove(run)">Delete</button>
    </div>
    <OutdatedNotice v-if="isOutdated(run)" :run="run" />
    <div v-else-if="run.status === 'running'" class="row">
      <progress class="grow" aria-label="Progress" :value="run.done" :max="run.cells" />
      {{ run.done.toLocaleString('en') }} of {{ run.cells.toLocaleString('en') }} cells
      <button @click="call('cancelRun', { id: run.id })">Cancel</button>
    </div>
    <div
      v-else-if="run.status !== 'done'"
      class="row"
      :class="run.status === 'failed' ? 'problem' : 'caution'"
      role="alert"
    >
      <span class="grow"
        >{{ run.status === 'failed' ? `Failed: ${run.error}` : 'Cancelled.' }} {{ run.done.toLocaleString('en') }} of
        {{ run.cells.toLocaleString('en') }} cells are stored.</span
      >
      <button @click="resume">Resume</button>
    </div>
  </div>
</template>
