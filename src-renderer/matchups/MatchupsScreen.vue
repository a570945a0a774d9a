<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Run } from '@shared/api';
import type { Matrix } from '@shared/analysis/matchup/matrix';
import { switchSections } from '@shared/analysis/matchup/matchup';
import BaselineNotice from '../components/BaselineNotice.vue';
import RunHeader from '../components/RunHeader.vue';
import RunList from '../components/RunList.vue';
import SelectField from '../components/SelectField.vue';
import PreferenceBar from '../forms/PreferenceBar.vue';
import { preferencePaths } from '../forms/preferences';
import { useInView, useLive } from '../live';
import { baselineOptions } from '../shared-stores/baseline';
import { useRuns } from '../shared-stores/runs';
import EditedNotice from './EditedNotice.vue';
import MatchupForm from './MatchupForm.vue';
import MatrixView from './MatrixView.vue';
import { gameIn, matrixOf, useMatchups } from './store';

const matchups = useMatchups();
const runs = useRuns();

/** Recompute gives a run other figures under the same id. */
type Finished = Pick<Run, 'id' | 'engineVersion'>;
const finished = (run?: Run): Finished | undefined =>
  run?.status === 'done' ? { id: run.id, engineVersion: run.engineVersion } : undefined;
const read = ({ id }: Finished): Promise<Matrix> => matrixOf(id);

watch([() => matchups.game, useInView()], ([, inView]) => inView && matchups.followGame(), { immediate: true });

// The last finished run stays in view while the next is worked out, unless it is of the other game.
let lastDone: Finished | undefined;
const { shown, error, busy } = useLive(() => {
  if (matchups.run?.status !== 'running') lastDone = finished(matchups.run);
  return lastDone;
}, read);
const sections = computed(() => (matchups.matchup ? switchSections(matchups.matchup) : []));
const pinned = matchups.baseline;
const { shown: baseline, error: baselineError, busy: baselineBusy } = useLive(() => finished(pinned.run), read);
const baselines = computed(() => baselineOptions(runs.list('matchup')));
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Matchup">
      <MatchupForm
        v-if="matchups.matchup"
        :model-value="matchups.matchup"
        :sections="sections"
        :hidden="preferencePaths(sections)"
        @update:model-value="matchups.change"
      />
      <h2>Stored matchups</h2>
      <RunList :model-value="matchups.opened" kind="matchup" :pinned="pinned.id" @update:model-value="matchups.open" />
    </section>
    <div class="outputs">
      <h1 v-if="matchups.error || !matchups.run">Matchups</h1>
      <p v-if="matchups.error" class="problem" role="alert">{{ matchups.error }}</p>
      <template v-else-if="matchups.run">
        <RunHeader :run="matchups.run">
          <button v-if="pinned.id" aria-pressed="true" @click="pinned.id = undefined">Unpin baseline</button>
          <button
            v-else
            :disabled="!finished(matchups.run)"
            title="Then change a switch to see only what it changes"
            @click="pinned.id = matchups.run.id"
          >
            Pin as baseline
          </button>
        </RunHeader>
        <EditedNotice v-if="matchups.matchup" :model-value="matchups.matchup" @update:model-value="matchups.change" />
        <PreferenceBar
          v-if="matchups.matchup"
          :model-value="matchups.matchup.switches"
          :sections="sections"
          @update:model-value="matchups.change({ ...matchups.matchup, switches: $event })"
        />
        <p v-if="pinned.id === matchups.run.id" class="caution">
          Pinned. Change a switch or a roster, or open another run, to see only what changes.
        </p>
        <BaselineNotice v-else :baseline="pinned" @forget="pinned.id = undefined" />
        <p v-if="baselineError" class="problem" role="alert">The baseline cannot be read. {{ baselineError }}</p>
        <p v-if="error" class="problem" role="alert">{{ error }}</p>
        <MatrixView
          v-else-if="shown && gameIn(shown.value.matchup) === matchups.game"
          :matrix="shown.value"
          :baseline="baseline?.input.id === shown.input.id ? undefined : baseline?.value"
          :aria-busy="busy || baselineBusy || shown.input.id !== matchups.opened || !finished(matchups.run)"
          ><SelectField
            v-if="baselines.length > 2"
            v-model="pinned.id"
            class="baseline"
            label="Baseline"
            :options="baselines"
        /></MatrixView>
      </template>
      <div v-else-if="matchups.matchup" class="stack empty">
        <p>Choose two rosters at the left, or open a stored matchup.</p>
        <button class="primary" @click="matchups.change(matchups.matchup)">Run these two</button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.baseline {
  max-width: 280px;
}
</style>
