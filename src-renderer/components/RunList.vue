<script setup lang="ts">
import { onActivated, onMounted, ref } from 'vue';
import type { Run } from '@shared/api';
import { isOutdated } from '@shared/analysis/outdated';
import { plural } from '@shared/base/words';
import { useRuns } from '../shared-stores/runs';
import { showMinute } from '../times';
import DeleteRuns from './DeleteRuns.vue';

defineProps<{ kind: Run['kind']; pinned?: number }>();
const opened = defineModel<number | null>({ required: true });
const runs = useRuns();
const clearing = ref(false);
// The command line may have added runs since this screen was last in view.
onMounted(runs.refresh);
onActivated(runs.refresh);

function summary({ kind, status, done, cells, createdAt }: Run): string {
  const time = showMinute(createdAt);
  if (status !== 'done') return `${status} at ${Math.floor((100 * done) / cells)}% · ${time}`;
  // A matchup's cells are its distinct profiles, which no player counts.
  return kind === 'matchup' ? time : `${plural(cells, 'cell')} · ${time}`;
}
</script>

<template>
  <ul v-if="runs.list(kind).length" class="choices" aria-label="Past runs">
    <li v-for="run in runs.list(kind)" :key="run.id">
      <button :aria-current="run.id === opened" @click="opened = run.id">
        <span class="name">{{ run.name }}</span>
        <span class="small clip" :class="run.status === 'failed' ? 'warm' : 'muted'"
          >{{ run.id === pinned ? 'Baseline · ' : '' }}{{ summary(run) }}</span
        >
        <span v-if="isOutdated(run)" class="small warm">May hold wrong cells</span>
      </button>
    </li>
  </ul>
  <p v-else class="muted">Runs are stored, and are listed here.</p>
  <button v-if="runs.list(kind).length > 1" class="quiet" @click="clearing = true">Clear out runs…</button>
  <DeleteRuns v-if="clearing" :list="runs.list(kind)" :summary="summary" @close="clearing = false" />
</template>

<style scoped>
/* It wraps, because its end is what tells it from its neighbours. */
.name {
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
