<script setup lang="ts">
import { isOutdated } from '@shared/analysis/outdated';
import type { Baseline } from '../shared-stores/baseline';
import OutdatedNotice from './OutdatedNotice.vue';

defineProps<{ baseline: Baseline }>();
const emit = defineEmits<{ forget: [] }>();
</script>

<template>
  <p v-if="baseline.deleted" class="caution">
    The baseline “{{ baseline.deleted }}” has been deleted, so these are this run’s own figures.
    <button class="quiet" @click="emit('forget')">Dismiss</button>
  </p>
  <OutdatedNotice v-else-if="baseline.run && isOutdated(baseline.run)" :run="baseline.run" baseline />
  <p v-else-if="baseline.run && baseline.run.status !== 'done'" class="caution">
    The baseline “{{ baseline.run.name }}” has not finished. Open it to see it through.
  </p>
</template>
