<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Spot } from '@shared/tables/chart';
import { cubeOf } from '@shared/analysis/sweep/cube';
import { same } from '@shared/model/merge';
import { parseScenario, type Scenario } from '@shared/games/scenario';
import { placeOn } from '@shared/analysis/studies/grid';
import { gainCube, studyChart, studySweep, waysSubtracted, type Study } from '@shared/analysis/studies/study';
import { studyBlock } from '@shared/publish/study-block';
import { verdictOf } from '@shared/analysis/studies/verdict';
import { scenariosOf } from '@shared/analysis/sweep/cells';
import { cellAt, nameCell } from '@shared/model/dimension';
import { sizesOf } from '@shared/tables/cube';
import ChartCard from '../charts/ChartCard.vue';
import FigureTiles from '../components/FigureTiles.vue';
import SelectField from '../components/SelectField.vue';
import ScenarioForm from '../forms/ScenarioForm.vue';
import { useLive } from '../live';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import { useRuns } from '../shared-stores/runs';
import { useCalculator } from '../calculator/store';
import PublishButton from '../publish/PublishButton.vue';
import { movedTo, optionFigures } from './selected-cell';
import { componentsOf } from '../games';
import CaptionText from '../components/CaptionText.vue';

const { study } = defineProps<{ study: Study }>();
const app = useApp();
const calculator = useCalculator();
const runs = useRuns();
const inputs = remembered<Scenario>(`study ${study.id}`, study.base, parseScenario);
const prepared = computed(() => study.prepare?.(inputs.value) ?? inputs.value);
const card = computed(() => componentsOf(prepared.value).studyCards?.[study.id]);

const { shown, error, busy } = useLive(
  () => ({ kind: 'study' as const, sweep: studySweep(study, inputs.value) }),
  async (job, stale) => cubeOf(job, await runs.figuresOf(job, stale)),
);
const cube = computed(() => shown.value?.value);
const axes = computed(() => shown.value!.input.sweep.axes.slice(0, 3));
const column = ref(0);
const metric = computed(() => cube.value!.metrics[column.value]);
const chart = computed(() => studyChart(study, cube.value!, metric.value.key));
const verdict = computed(() => verdictOf(study, gainCube(study, cube.value!, metric.value), column.value));

// The selected cell is simply where the inputs fall on the grid.
const position = computed(() => axes.value.map((axis) => placeOn(axis, prepared.value)));
/** False while a grid that has just been widened is being worked out. */
const isOnGrid = computed(() => !position.value.includes(-1));
const selected = computed((): Spot => ({ panel: position.value[0], x: position.value[1], y: position.value[2] }));

function edit(next: Scenario): void {
  inputs.value = next;
  if (!same(prepared.value, next))
    app.tell('What this study asks about has been put back, since it cannot do without it.');
}

/** Opens the cell's two ways to play so that it is A less B. It stays selected here, with its figures. */
function openCell({ panel, x, y }: Spot): void {
  const { sweep } = shown.value!.input;
  const [a, b] = waysSubtracted(study, metric.value).map((way) =>
    scenariosOf(sweep)(cellAt(sizesOf(cube.value!), [panel, x, y, way])),
  );
  inputs.value = movedTo(inputs.value, axes.value, [panel, x, y]);
  calculator.open(a, b);
}

const tiles = computed(() => optionFigures(study, cube.value!, position.value, column.value));
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <div class="row fields">
        <div class="grow"><slot /></div>
        <button @click="inputs = study.base">Reset</button>
      </div>
      <ScenarioForm :model-value="prepared" :hidden="[study.options.path]" @update:model-value="edit" />
    </section>
    <div class="outputs">
      <div>
        <h1>{{ study.title }}</h1>
        <slot name="introduction"
          ><p class="muted">{{ study.question }}</p></slot
        >
      </div>
      <p v-if="error" class="problem" role="alert">{{ error }}</p>
      <template v-else-if="cube">
        <ChartCard
          :chart="chart"
          :heading="study.gain"
          :selected="isOnGrid ? selected : undefined"
          :aria-busy="busy"
          @pick="openCell"
        >
          <template #tools>
            <PublishButton :block="() => studyBlock(study, inputs, metric.key)" />
            <SelectField
              v-model="column"
              label="Metric"
              bare
              :options="cube.metrics.map(({ label }, i) => [i, label] as const)"
            />
          </template>
        </ChartCard>
        <div class="row">
          <p class="lead grow" data-verdict :aria-busy="busy">{{ verdict }}</p>
          <PublishButton
            :source="{ kind: 'verdict', study: study.id, sweep: shown!.input.sweep, metric: metric.key }"
            quote
          />
        </div>
        <div v-if="isOnGrid" class="columns" :aria-busy="busy">
          <section class="card" aria-label="Selected cell">
            <div class="row">
              <h2 class="grow">{{ nameCell(cube.dimensions.slice(0, 3), position) }}</h2>
              <button @click="calculator.open(prepared)">Open in Calculator</button>
            </div>
            <p class="small muted">{{ metric.label }} for each way to play.</p>
            <FigureTiles :tiles="tiles" />
            <CaptionText :text="cube.caption" />
          </section>
          <component :is="card" v-if="card" :scenario="prepared" />
        </div>
      </template>
      <p v-else class="muted" role="status">Working out every cell…</p>
    </div>
  </div>
</template>
