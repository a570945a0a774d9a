<script setup lang="ts">
import { computed } from 'vue';
import { range } from '@shared/base/lists';
import { layoutOf } from '@shared/publish/block';
import { keptOn, playerOf, type DisplayOptions } from '@shared/publish/display-options';
import type { Cube } from '@shared/tables/cube';
import { betterFor, type Metric } from '@shared/model/metrics';
import type { Dimension } from '@shared/model/dimension';
import { assign } from '@shared/analysis/sweep/view';
import SelectField from '../components/SelectField.vue';
import BetterFor from './BetterFor.vue';
import DisplayBasics from './DisplayBasics.vue';
import RowPicker from './RowPicker.vue';
import { chooserOf } from '@shared/games/fields';

const props = defineProps<{ cube: Cube }>();
const look = defineModel<DisplayOptions>({ required: true });
const MOST_PILLS = 40;
const set = (change: Partial<DisplayOptions>): void => void (look.value = { ...look.value, ...change });

const varied = computed(() => props.cube.dimensions.filter(({ labels }) => labels.length > 1));
const paths = computed(() => [
  [undefined, 'none'] as const,
  ...varied.value.map(({ path, title }) => [path, title] as const),
]);
const layout = computed(() => layoutOf(props.cube, look.value));
const isTable = computed(() => look.value.show === 'table');
const metrics = computed(() =>
  (look.value.metrics ?? props.cube.metrics.map(({ key }) => key)).slice(0, isTable.value ? undefined : 1),
);
const isCompared = (path: string): boolean => path === look.value.columns && Boolean(look.value.difference);
const takesMany = ({ path }: Dimension): boolean =>
  isTable.value || isCompared(path) || (look.value.show === 'chart' && Object.values(layout.value).includes(path));
const shownOn = (dimension: Dimension): number[] => keptOn(dimension, look.value, takesMany(dimension));
const compared = computed(() =>
  varied.value
    .filter(({ path }) => path === look.value.columns)
    .flatMap((dimension) =>
      shownOn(dimension)
        .slice(0, 2)
        .map((at) => ({ at, label: dimension.labels[at] })),
    ),
);

const toggled = <T,>(list: T[], item: T): T[] =>
  !list.includes(item) ? [...list, item] : list.length > 1 ? list.filter((other) => other !== item) : list;

const metricFor = (key: string): Metric =>
  props.cube.metrics.find((metric) => metric.key === key) ?? props.cube.metrics[0];

const first = computed(() => metricFor(metrics.value[0]));
const player = computed(() => playerOf(look.value, first.value));

/** The table stays on the same player's side, whichever metric comes to be first. */
const setMetrics = (keys: string[]): void =>
  set({ metrics: keys, better: betterFor(player.value, metricFor(keys[0])) });

/** When the columns are a field of the scenario, the verdict goes to the side that chooses it. */
function setColumns(columns: string | undefined): void {
  const chooser = columns?.includes('.') ? chooserOf(columns) : player.value;
  set({ columns, without: undefined, words: undefined, better: betterFor(chooser, first.value) });
}

function keep(dimension: Dimension, at: number): void {
  if (!takesMany(dimension)) return set({ at: { ...look.value.at, [dimension.path]: at } });
  const kept = toggled(shownOn(dimension), at);
  // Columns stay in the order they were picked, since the first two are the ones compared.
  set({
    keep: {
      ...look.value.keep,
      [dimension.path]: dimension.path === look.value.columns ? kept : kept.toSorted((a, b) => a - b),
    },
    without: undefined,
  });
}

function place(slot: 'x' | 'y' | 'panels', path: string | undefined): void {
  const { x, y, panels } = assign({ ...layout.value, at: {} }, slot, path);
  set({ x, y, panels, ...(path && isCompared(path) && { difference: false }) });
}

const typed = (event: Event): string => (event.target as HTMLInputElement).value;

function setWord(at: number, word: string): void {
  const { words = [] } = look.value;
  set({ words: range(0, Math.max(at, words.length - 1)).map((i) => (i === at ? word : (words[i] ?? ''))) });
}
</script>

<template>
  <div class="stack">
    <DisplayBasics v-model="look" :worked="cube" has-figures>
      <div v-if="cube.metrics.length > 1" class="row tight" role="group" aria-label="Metrics">
        <button
          v-for="{ key, label } in cube.metrics"
          :key="key"
          class="pill"
          :aria-pressed="metrics.includes(key)"
          @click="setMetrics(isTable ? toggled(metrics, key) : [key])"
        >
          {{ label }}
        </button>
      </div>
    </DisplayBasics>
    <div v-if="look.show === 'chart' && varied.length" class="row fields">
      <SelectField
        v-for="(label, slot) in { x: 'Across', y: 'Down', panels: 'Panels or lines' }"
        :key="slot"
        :model-value="layout[slot]"
        :label="label"
        :options="slot === 'x' ? paths.slice(1) : paths"
        @update:model-value="place(slot, $event)"
      />
    </div>
    <div v-if="varied.length" class="row fields">
      <SelectField
        :model-value="look.columns"
        :label="isTable ? 'Columns' : 'Compare'"
        :options="paths"
        @update:model-value="setColumns"
      />
      <BetterFor
        v-if="look.columns"
        :model-value="player"
        :metric="first"
        @update:model-value="set({ better: betterFor($event, first) })"
      />
      <label
        v-if="look.columns && isTable"
        class="field tie"
        title="Values this close are a tie. Left empty, those that print alike are."
        ><span>Tie within</span
        ><input
          type="number"
          min="0"
          step="any"
          :value="look.tie"
          @input="set({ tie: typed($event) ? Math.abs(Number(typed($event))) : undefined })"
      /></label>
    </div>
    <div v-if="look.columns" class="row">
      <label
        v-for="(label, key) in {
          difference: 'Difference',
          ...(look.difference && { share: 'As a share' }),
          ...(isTable && { verdict: 'Verdict', bold: 'Bold the better' }),
        }"
        :key="key"
        class="check"
        ><input type="checkbox" :checked="look[key]" @change="set({ [key]: !look[key] })" />{{ label }}</label
      >
    </div>
    <div v-if="isTable && look.verdict && compared.length === 2" class="stack">
      <label v-for="{ at, label } in compared" :key="at" class="field"
        ><span>Verdict for {{ label }}</span
        ><input
          type="text"
          maxlength="60"
          :placeholder="label"
          :value="look.words?.[at]"
          @input="setWord(at, typed($event))"
      /></label>
    </div>
    <template v-for="dimension in varied" :key="dimension.path">
      <div
        v-if="dimension.labels.length <= MOST_PILLS"
        class="field"
        role="group"
        :aria-label="`${dimension.title} values`"
      >
        <span>{{ dimension.title }}</span>
        <div class="row tight">
          <button
            v-for="(label, at) in dimension.labels"
            :key="at"
            class="pill clip"
            :aria-pressed="shownOn(dimension).includes(at)"
            @click="keep(dimension, at)"
          >
            {{ label }}
          </button>
        </div>
      </div>
      <SelectField
        v-else-if="!takesMany(dimension)"
        :model-value="shownOn(dimension)[0]"
        :label="dimension.title"
        :options="dimension.labels.map((label, at) => [at, label] as const)"
        @update:model-value="keep(dimension, $event)"
      />
    </template>
    <RowPicker v-if="isTable" v-model="look" :cube="cube" />
  </div>
</template>

<style scoped>
.stack > * {
  flex: none;
}
.tie {
  width: 74px;
}
</style>
