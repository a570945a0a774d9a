<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { Run } from '@shared/api';
import { InputError } from '@shared/base/errors';
import { planOf, type SweepJob } from '@shared/analysis/job';
import { isOutdated, withEngine } from '@shared/analysis/outdated';
import { chartOf, defaultLayout, positionAt, type Spot } from '@shared/tables/chart';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { sizesOf, subtractRun, type Cube } from '@shared/tables/cube';
import { betterFor, chooserOf } from '@shared/model/metrics';
import { dimensionsOf } from '@shared/analysis/sweep/dimensions';
import { sweepWarning } from '@shared/model/over-budget';
import { cellAt } from '@shared/model/dimension';
import { narrow, type Sweep } from '@shared/analysis/sweep/sweep';
import { positionsFor, viewed, type View } from '@shared/analysis/sweep/view';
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
import { scenariosOf } from '@shared/analysis/sweep/cells';
import PublishButton from '../publish/PublishButton.vue';
import type { Block } from '@shared/publish/block';
import { NOISE } from '@shared/tables/numbers';

const props = defineProps<{ run: Run }>();
const WHOLE_CELLS = 5000;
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

async function slice(id: number, whole: Sweep, keep: number[][]): Promise<Cube> {
  const { name, status, engineVersion } = runs.byId.get(id)!;
  const figures = await call('readRun', { id, keep });
  const cube = cubeOf({ kind: 'sweep', sweep: narrow({ ...whole, name }, keep) }, figures, status === 'done');
  return { ...cube, caption: withEngine(cube.caption, engineVersion) };
}

async function lessBaseline(cube: Cube, id: number, keep: number[][]): Promise<Cube> {
  const less = await sweepOf(id);
  const { name } = runs.byId.get(id)!;
  const outline = (of: Sweep): string => JSON.stringify(dimensionsOf(of).map(({ path, labels }) => [path, labels]));
  if (outline(less) !== outline(sweep.value!))
    throw new InputError(`“${name}” has other axes, so the two cannot be compared cell by cell.`);
  const metric = cube.metrics.find(({ key }) => key === view.value!.metric);
  if (metric && !less.metrics.includes(metric.key))
    throw new InputError(
      `“${name}” did not store ${metric.label}. Choose another metric, or duplicate that run with it.`,
    );
  return subtractRun(cube, await slice(id, less, keep));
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
    const keep = positionsFor(plan.value!.dimensions, view);
    const finished = props.run.status === 'done';
    const own = await slice(props.run.id, sweep.value!, keep);
    const cube = viewed(baseline === undefined ? own : await lessBaseline(own, baseline, keep), view);
    return { keep, cube, chart: chartOf(cube, view), warning: finished ? sweepWarning(own) : '' };
  },
);

const isFlat = computed(() => {
  const { chart } = shown.value!.value;
  const values = (chart.type === 'heatmap' ? chart.panels : chart.series).flatMap((panel) => Array.from(panel.values));
  return values.length > 1 && values.every((value) => Math.abs(value - values[0]) < NOISE);
});

/** A small run goes whole, so that any of it can be picked. Of a large one, just the part in view goes. */
async function block(): Promise<Block> {
  const { input, value } = shown.value!;
  const { metric, x, y, panels, difference } = input.view;
  const whole = props.run.cells <= WHOLE_CELLS;
  const part = (of: Sweep, id: number): Sweep => ({
    ...(whole ? of : narrow(of, value.keep)),
    name: runs.byId.get(id)!.name,
  });
  const less = input.baseline === undefined ? undefined : part(await sweepOf(input.baseline), input.baseline);
  const keep = whole ? Object.fromEntries(sweep.value!.axes.map(({ path }, i) => [path, value.keep[i]])) : undefined;
  const columns = difference?.path ?? (y && x);
  const look = {
    metrics: [metric],
    keep,
    x,
    y,
    panels,
    columns,
    difference: difference !== undefined,
    // As on screen, whatever the metric.
    firstLessSecond: true,
    better: betterFor(chooserOf(columns ?? ''), value.chart.metric),
  };
  return { source: { kind: 'sweep', sweep: part(sweep.value!, props.run.id), less }, look: { show: 'table', ...look } };
}

/** A difference opens as its two scenarios. */
async function openCell(spot: Spot): Promise<void> {
  const { input, value } = shown.value!;
  const { dimensions, scenarioAt } = plan.value!;
  const position = positionAt(plan.value!, input.view, spot).map((at, i) => value.keep[i][at]);
  const cell = cellAt(sizesOf(plan.value!), position);
  const { difference } = input.view;
  if (difference) {
    const less = position.with(
      dimensions.findIndex(({ path }) => path === difference.path),
      difference.less,
    );
    if (input.baseline !== undefined)
      app.tell('These are this run’s two scenarios. The cell also takes off the other run’s difference.');
    return calculator.open(scenarioAt(cellAt(sizesOf(plan.value!), less)), scenarioAt(cell));
  }
  if (input.baseline === undefined) return calculator.open(scenarioAt(cell));
  calculator.open(scenariosOf(await sweepOf(input.baseline))(cell), scenarioAt(cell));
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
      <p v-if="isFlat" class="caution">
        Every cell here is the same. Check that what you varied has something to act on, as Take cover needs Cover.
      </p>
      <p class="small muted">{{ shown.value.cube.caption.replace(shown.value.warning, '') }}</p>
    </ChartCard>
  </div>
</template>
