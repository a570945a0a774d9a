<script setup lang="ts">
import { computed } from 'vue';
import RunList from '../components/RunList.vue';
import { useRuns } from '../shared-stores/runs';
import { useSweeps } from './store';
import SweepBuilder from './SweepBuilder.vue';
import SweepView from './SweepView.vue';

const sweeps = useSweeps();
const runs = useRuns();
const run = computed(() => runs.list('sweep').find(({ id }) => id === sweeps.opened));
</script>

<template>
  <div v-if="run" class="screen">
    <section class="inputs" aria-label="Sweeps">
      <button class="primary" @click="sweeps.opened = null">New sweep</button>
      <RunList v-model="sweeps.opened" kind="sweep" />
    </section>
    <SweepView :key="run.id" :run="run" />
  </div>
  <SweepBuilder v-else>
    <RunList v-model="sweeps.opened" kind="sweep" />
  </SweepBuilder>
</template>
