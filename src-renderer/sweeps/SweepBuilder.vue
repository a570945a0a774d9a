<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { LIMITS } from '@shared/base/limits';
import { plural } from '@shared/base/words';
import { METRICS } from '@shared/games/kinds';
import { kindOf, type Scenario } from '@shared/games/scenario';
import { axesAfter } from '@shared/analysis/sweep/suggest';
import { cellCount } from '@shared/analysis/sweep/sweep';
import HistoryButtons from '../forms/HistoryButtons.vue';
import KindSwitch from '../forms/KindSwitch.vue';
import ScenarioForm from '../forms/ScenarioForm.vue';
import { useRuns } from '../shared-stores/runs';
import { useSweeps } from './store';
import AxisList from './AxisList.vue';
import { usePlainName } from './plain-name';

const sweeps = useSweeps();
const { draft, opened } = storeToRefs(sweeps);
const runs = useRuns();
const cells = computed(() => cellCount(draft.value.axes));
const metrics = computed(() => METRICS[kindOf(draft.value.base)]);

const plainName = usePlainName(draft);

function setBase(base: Scenario): void {
  sweeps.history.edit({ ...draft.value, base, axes: axesAfter(draft.value.axes, draft.value.base, base) });
}

let isStarting = false;

async function start(): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  const sweep = { ...draft.value, name: draft.value.name.trim() || plainName.value };
  opened.value = (await runs.start({ kind: 'sweep', sweep }).finally(() => (isStarting = false))).id;
  // The inputs stay for the next sweep, but the name was this one's.
  draft.value.name = '';
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Fixed inputs">
      <KindSwitch :scenario="draft.base" @choose="sweeps.choose" />
      <ScenarioForm
        :model-value="draft.base"
        :hidden="draft.axes.map(({ path }) => path)"
        @update:model-value="setBase"
      />
    </section>
    <div class="outputs">
      <div>
        <div class="row">
          <h1 class="grow">New sweep</h1>
          <HistoryButtons :history="sweeps.history" />
        </div>
        <p class="muted">Every combination of the axes is worked out and stored. The inputs at the left stay fixed.</p>
      </div>
      <section class="card" aria-label="Axes">
        <h2>Axes</h2>
        <AxisList
          :model-value="draft.axes"
          :base="draft.base"
          @update:model-value="sweeps.history.edit({ ...draft, axes: $event })"
        />
      </section>
      <section class="card" aria-label="Metrics">
        <h2>Metrics</h2>
        <div class="row">
          <label v-for="{ key, label } in metrics" :key="key" class="check"
            ><input v-model="draft.metrics" type="checkbox" :value="key" />{{ label }}</label
          >
        </div>
        <div class="row fields">
          <label class="field grow"
            ><span>Name</span><input v-model="draft.name" type="text" maxlength="200" :placeholder="plainName"
          /></label>
          <button
            class="primary"
            :disabled="!draft.metrics.length || !draft.axes.length || cells > LIMITS.cells"
            @click="start"
          >
            Run {{ plural(cells, 'cell') }}
          </button>
        </div>
        <p v-if="cells > LIMITS.cells" class="problem" role="alert">
          A run can have at most {{ plural(LIMITS.cells, 'cell') }}. Shorten or remove an axis.
        </p>
        <p v-else-if="!draft.metrics.length || !draft.axes.length" class="muted">
          Choose at least one axis and one metric.
        </p>
      </section>
      <section class="card" aria-label="Stored sweeps">
        <h2>Stored sweeps</h2>
        <slot />
      </section>
    </div>
  </div>
</template>
