<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Run } from '@shared/api';
import { planOf, type SweepJob } from '@shared/analysis/job';
import { defaultLayout, type Spot } from '@shared/tables/chart';
import type { Sweep } from '@shared/analysis/sweep/sweep';
import type { View } from '@shared/analysis/sweep/view';
import { same } from '@shared/model/merge';
import { call } from '../bridge';
import ChartCard from '../charts/ChartCard.vue';
import BaselineNotice from '../components/BaselineNotice.vue';
import RunHeader from '../components/RunHeader.vue';
import SelectField from '../components/SelectField.vue';
import SideBySide from '../components/SideBySide.vue';
import { baselineOptions, useBaseline } from '../shared-stores/baseline';
import { useLive } from '../live';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import { useRuns } from '../shared-stores/runs';
import { useSweeps } from './store';
import ViewControls from './ViewControls.vue';
import { useCalculator } from '../calculator/store';
import PublishButton from '../publish/PublishButton.vue';
import type { Block } from '@shared/publish/block';
import { isFlat, scenariosAt, sliceOf, sweepBlock, type SweepRun } from './run-view';
import CaptionText from '../components/CaptionText.vue';

const props = defineProps<{ run: Run }>();
const app = useApp();
const runs = useRuns();
const calculator = useCalculator();
const sweeps = useSweeps();
const sweep = shallowRef<Sweep>();
const plan = computed(() => sweep.value && planOf({ kind: 'sweep', sweep: sweep.value }));
const view = remembered<View | null>(`view ${props.run.id} ${props.run.createdAt}`, null);
const baseline = useBaseline(`baseline ${props.run.id} ${props.run.createdAt}`);
const others = computed(() => runs.list('sweep').filter(({ id }) => id !== props.run.id));

const sweepOf = async (id: number): Promise<Sweep> => ((await call('getRun', { id })).job as SweepJob).sweep;
const loaded = useLive(
  () => props.run.id,
  async (id) => {
    sweep.value = await sweepOf(id);
    view.value ??= { ...defaultLayout(plan.value!), at: {} };
  },
);

function sweepRun(id: number, stored: Sweep): SweepRun {
  const { name, status, engineVersion } = runs.byId.get(id)!;
  return { id, status, engineVersion, sweep: { ...stored, name } };
}

const { shown, error, busy } = useLive(
  // While it runs, the picture fills in at each twentieth.
  () =>
    plan.value && view.value
      ? {
          view: view.value,
          baseline: baseline.id,
          state: [props.run, baseline.run].map(
            (run) => run && [run.name, run.status, run.engineVersion, Math.floor((20 * run.done) / run.cells)],
          ),
        }
      : undefined,
  async ({ view, baseline }) => {
    const own = sweepRun(props.run.id, sweep.value!);
    const less = baseline === undefined ? undefined : sweepRun(baseline, await sweepOf(baseline));
    const slice = await sliceOf(own, view, (id, keep) => call('readRun', { id, keep }), less);
    return { slice, sweep: own.sweep, less: less?.sweep };
  },
);
/** A picture that is only filling in is not out of date. */
const isStale = computed(
  () => busy.value && !(same(shown.value?.input.view, view.value) && shown.value?.input.baseline === baseline.id),
);
const result = computed(() => shown.value?.value.slice);
const slice = computed(() => (result.value && 'chart' in result.value ? result.value : undefined));
const summaries = computed(() => (result.value && 'answer' in result.value ? result.value : undefined));
// A metric that the baseline lacks gives way to one that it has.
watch(slice, (drawn) => {
  const isAnswered = view.value?.metric === shown.value?.input.view.metric;
  if (drawn && isAnswered && drawn.view.metric !== view.value!.metric)
    view.value = { ...view.value!, metric: drawn.view.metric };
});

function block(): Block {
  const { sweep, less } = shown.value!.value;
  return sweepBlock(sweep, slice.value!, less);
}

function openCell(spot: Spot): void {
  const { sweep, less } = shown.value!.value;
  if (slice.value!.view.difference && less)
    app.tell('These are this run’s two scenarios. The cell also takes off the other run’s difference.');
  calculator.open(...scenariosAt(sweep, slice.value!, spot, less));
}
</script>

<template>
  <div class="outputs">
    <RunHeader :run="run">
      <button :disabled="!sweep" @click="sweeps.edit({ ...sweep!, name: `${run.name.slice(0, 190)} (copy)` })">
        Duplicate
      </button>
    </RunHeader>
    <ViewControls v-if="plan && view" v-model="view" :dimensions="plan.dimensions" :metrics="plan.metrics">
      <SelectField
        v-if="others.length"
        v-model="baseline.id"
        label="Less another run"
        :options="baselineOptions(others)"
      />
    </ViewControls>
    <BaselineNotice :baseline="baseline" @forget="baseline.id = undefined" />
    <p v-if="slice?.notes" class="caution">{{ slice.notes }}</p>
    <p v-if="error || loaded.error.value" class="problem" role="alert">{{ error || loaded.error.value }}</p>
    <SideBySide v-else-if="summaries" v-bind="summaries" :aria-busy="isStale" />
    <ChartCard
      v-else-if="slice"
      :chart="slice.chart"
      :heading="slice.chart.metric.label"
      :aria-busy="isStale"
      @pick="openCell"
      ><template #tools><PublishButton :block="block" /></template>
      <p v-if="slice.warning" class="caution">{{ slice.warning }}</p>
      <p v-if="isFlat(slice.chart)" class="caution">
        Every cell here is the same. Check that what you varied has something to act on, as Take cover needs Cover.
      </p>
      <CaptionText :text="slice.cube.caption.replace(slice.warning, '').replace(slice.notes, '')" />
    </ChartCard>
  </div>
</template>
