<script setup lang="ts">
import { computed, ref } from 'vue';
import { acrossTargets, versus } from '@shared/analysis/compare/a-versus-b';
import { OPTION, type Comparison } from '@shared/analysis/compare/scenario-grid';
import { chartOf, type Layout, type Spot } from '@shared/tables/chart';
import { difference } from '@shared/tables/cube';
import { showChance, showNumber } from '@shared/tables/numbers';
import { figure, tableOf } from '@shared/tables/table';
import type { Metric } from '@shared/model/metrics';
import type { Scenario } from '@shared/games/scenario';
import { scenariosOf } from '@shared/analysis/sweep/cells';
import ChartCard from '../charts/ChartCard.vue';
import DataTable from '../components/DataTable.vue';
import SelectField from '../components/SelectField.vue';
import { useAnswer } from '../live';
import { useCalculator } from './store';
import SpreadCard from './SpreadCard.vue';
import PublishButton from '../publish/PublishButton.vue';
import type { Block } from '@shared/publish/block';

const props = defineProps<{ a: Scenario; b: Scenario }>();
const calculator = useCalculator();
const { shown, error, busy } = useAnswer('compare', () => ({ a: props.a, b: props.b }));
const compared = computed(() => shown.value!.value);
const WORDS = { above: 'B higher', below: 'A higher' };

const table = computed(() => {
  const { metrics, values } = compared.value.figures;
  const rows = metrics.map((metric, m) => {
    const [a, b] = [values[m], values[metrics.length + m]];
    return [metric.label, figure(a, metric), figure(b, metric), figure(b - a, { ...metric, signed: WORDS })];
  });
  return tableOf('', ['Figure', 'A', 'B', 'B less A'], rows);
});

const column = ref(0);
const layout = computed((): Layout => {
  const { dimensions, metrics } = compared.value.across;
  return { metric: (metrics[column.value] ?? metrics[0]).key, x: dimensions[0].path, y: dimensions[1].path };
});
const sideBySide = computed(() => chartOf(compared.value.across, { ...layout.value, panels: OPTION }));
const gap = computed(() => chartOf(difference(compared.value.across, OPTION, 1, 0, WORDS), layout.value));

/** The columns are in the order that makes the difference B less A, as it is on screen. */
function blockOf(comparison: Comparison, metrics: Metric[]): Block {
  const keep = { [OPTION]: metrics[0].low ? [0, 1] : [1, 0] };
  return {
    source: { kind: 'comparison', comparison },
    look: {
      show: 'table',
      metrics: metrics.map(({ key }) => key),
      columns: OPTION,
      keep,
      difference: true,
      bold: true,
    },
  };
}

function openCell({ x, y }: Spot): void {
  const { options, axes } = acrossTargets(props.a, props.b);
  const [a, b] = options.map(({ scenario }) => scenariosOf({ base: scenario, axes })(x * axes[1].values.length + y));
  calculator.open(a, b);
}
</script>

<template>
  <p v-if="error" class="problem" role="alert">{{ error }}</p>
  <template v-else-if="shown">
    <section class="card" aria-label="A against B" :aria-busy="busy">
      <div class="row">
        <h2 class="grow">A against B</h2>
        <PublishButton :block="() => blockOf(versus(a, b), compared.figures.metrics)" />
      </div>
      <DataTable :table="table" />
      <p class="small muted">{{ compared.figures.caption }}</p>
    </section>
    <ChartCard :chart="sideBySide" heading="Across unhurt targets" :aria-busy="busy" @pick="openCell">
      <template #tools>
        <PublishButton :block="() => blockOf(acrossTargets(a, b), [gap.metric])" />
        <SelectField
          v-model="column"
          label="Metric"
          bare
          :options="compared.across.metrics.map(({ label }, i) => [i, label] as const)"
        />
      </template>
    </ChartCard>
    <ChartCard :chart="gap" heading="B less A" :aria-busy="busy" @pick="openCell" />
    <SpreadCard
      v-if="compared.combined"
      title="Combined damage"
      :distribution="compared.combined.distribution"
      :aria-busy="busy"
    >
      <span
        >A then B, at A's target: <strong>{{ showNumber(compared.combined.expectedDamage) }}</strong> damage,
        <strong>{{ showChance(compared.combined.killChance) }}</strong> to kill</span
      >
      <PublishButton :source="{ kind: 'combined', a, b }" />
    </SpreadCard>
  </template>
</template>
