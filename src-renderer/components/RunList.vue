<script setup lang="ts">
import { onActivated, onMounted } from 'vue';
import type { Run } from '@shared/api';
import { plural } from '@shared/report/numbers';
import { useRuns } from '../stores/runs';

defineProps<{ kind: Run['kind']; pinned?: number }>();
const opened = defineModel<number | null>({ required: true });
const runs = useRuns();
// The command line may have added runs since this screen was last in view.
onMounted(runs.refresh);
onActivated(runs.refresh);

function summary({ kind, status, done, cells, createdAt }: Run): string {
  const state =
    status === 'done'
      ? plural(cells, kind === 'matchup' ? 'distinct pair' : 'cell')
      : `${status} at ${Math.floor((100 * done) / cells)}%`;
  return `${state} · ${new Date(createdAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`;
}
</script>

<template>
  <ul v-if="runs.list(kind).length" class="choices" aria-label="Past runs">
    <li v-for="run in runs.list(kind)" :key="run.id">
      <button :aria-current="run.id === opened" @click="opened = run.id">
        <span class="clip">{{ run.name }}</span>
        <span class="small clip" :class="run.status === 'failed' ? 'warm' : 'muted'"
          >{{ run.id === pinned ? 'Baseline · ' : '' }}{{ summary(run) }}</span
        >
      </button>
    </li>
  </ul>
  <p v-else class="muted">Runs are stored, and are listed here.</p>
</template>
