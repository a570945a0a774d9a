<script setup lang="ts">
import type { Run } from '@shared/api';
import { outdatedWarning, withoutEngine } from '@shared/model/caption';
import { call } from '../bridge';

/** `baseline` is for a run that the one in view is compared with. */
const props = defineProps<{ run: Run; baseline?: boolean }>();
const emit = defineEmits<{ recompute: [] }>();

function recompute(): Promise<void> {
  emit('recompute');
  return call('resumeRun', { id: props.run.id });
}
</script>

<template>
  <div class="row caution" role="status">
    <span class="grow">{{
      withoutEngine(outdatedWarning(run.engineVersion, baseline ? `The baseline, “${run.name}”,` : undefined))
    }}</span>
    <button title="Works out every cell again, in place of these figures" @click="recompute">
      {{ baseline ? 'Recompute the baseline' : 'Recompute' }}
    </button>
  </div>
</template>
