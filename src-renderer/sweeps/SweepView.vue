<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { Run } from '@shared/api';
import { planOf, type SweepJob } from '@shared/analysis/job';
import { isOutdated } from '@shared/analysis/outdated';
import { defaultLayout, type Spot } from '@shared/tables/chart';
import type { Sweep } from '@shared/analysis/sweep/sweep';
import type { View } from '@shared/analysis/sweep/view';
import { call } from '../bridge';
import ChartCard from '../charts/ChartCard.vue';
import OutdatedNotice from '../components/OutdatedNotice.vue';
import RunHeader from '../components/RunHeader.vue';
import SelectField from '../components/SelectField.vue';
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

const props = defineProps<{ run: Run }>();
const app = useApp();
const runs = useRuns();
const calculator = useCalculator();
const sweeps = useSweeps();
const sweep = shallowRef<Sweep>();
const plan = computed(() => sweep.value && planOf({ kind: 'sweep', sweep: sweep.value }));
const view = remembered<View | null>(`view ${props.run.id} ${props.run.createdAt}`, null);
const baseline = ref<number>();
const other = computed(() => runs.byId.get(baseline.value ?? 0));
const others = computed(() =>
  runs.list('sweep').filter(({ id, cells }) => id !== props.run.id && cells === props.run.cells),
);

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

const { shown, error } = useLive(
  // While it runs, the picture fills in at each twentieth.
  () =>
    plan.value && view.value
      ? {
          view: view.value,
          baseline: baseline.value,
          state: [props.run, other.value].map(
            (run) => run && [run.name, run.status, run.engineVersion, Math.floor((20 * run.done) / run.cells)],
          ),
        }
      : undefined,
  async ({ view, baseline }) => {
    const own = sweepRun(props.run.id, sweep.value!);
    const less = baseline === undefined ? undefined : sweepRun(baseline, await sweepOf(baseline));
    const slice = await sliceOf(own, view, (id, keep) => call('readRun', { id, keep }), less);
    return { ...slice, sweep: own.sweep, less: less?.sweep };
  },
);

function block(): Block {
  const { sweep, less, ...slice } = shown.value!.value;
  return sweepBlock(sweep, slice, less);
}

function openCell(spot: Spot): void {
  const { sweep, less, ...slice } = shown.value!.value;
  if (slice.view.difference && less)
    app.tell('These are this run’s two scenarios. The cell also takes off the other run’s difference.');
  calculator.open(...scenariosAt(sweep, slice, spot, less));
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
        v-model="baseline"
        label="Less another run"
        :options="[[undefined, 'none'], ...others.map(({ id, name }) => [id, name] as const)]"
      />
    </ViewControls>
    <OutdatedNotice v-if="other && isOutdated(other)" :run="other" baseline />
    <p v-if="error || loaded.error.value" class="problem" role="alert">{{ error || loaded.error.value }}</p>
    <ChartCard v-else-if="shown" :chart="shown.value.chart" :heading="shown.value.chart.metric.label" @pick="openCell"
      ><template #tools><PublishButton :block="block" /></template>
      <p v-if="shown.value.warning" class="caution">{{ shown.value.warning }}</p>
      <p v-if="isFlat(shown.value.chart)" class="caution">
        Every cell here is the same. Check that what you varied has something to act on, as Take cover needs Cover.
      </p>
      <p class="small muted">{{ shown.value.cube.caption.replace(shown.value.warning, '') }}</p>
    </ChartCard>
  </div>
</template>
