<script setup lang="ts">
import { computed, ref } from 'vue';
import { acrossTargets, versus } from '@shared/analysis/compare/a-versus-b';
import { OPTION } from '@shared/analysis/compare/scenario-grid';
import { chartOf, type Layout, type Spot } from '@shared/tables/chart';
import { difference } from '@shared/tables/cube';
import { showChance, showNumber } from '@shared/tables/numbers';
import { gameOf } from '@shared/games/any-game';
import type { Scenario } from '@shared/games/scenario';
import ChartCard from '../charts/ChartCard.vue';
import DataTable from '../components/DataTable.vue';
import SelectField from '../components/SelectField.vue';
import { useAnswer } from '../live';
import { useCalculator } from './store';
import SpreadCard from './SpreadCard.vue';
import PublishButton from '../publish/PublishButton.vue';
import { optionsAt, SIGN_WORDS, versusBlock, versusTable } from './comparison-view';
import CaptionText from '../components/CaptionText.vue';

const props = defineProps<{ a: Scenario; b: Scenario }>();
const calculator = useCalculator();
const { shown, error, busy } = useAnswer('compare', () => ({ a: props.a, b: props.b }));
const compared = computed(() => shown.value!.value);
const table = computed(() => versusTable(compared.value.figures));

const column = ref(0);
const layout = computed((): Layout => {
  const { dimensions, metrics } = compared.value.across;
  return { metric: (metrics[column.value] ?? metrics[0]).key, x: dimensions[0].path, y: dimensions[1].path };
});
const sideBySide = computed(() => chartOf(compared.value.across, { ...layout.value, panels: OPTION }));
const gap = computed(() => chartOf(difference(compared.value.across, OPTION, 0, 1, SIGN_WORDS), layout.value));

function openCell(spot: Spot): void {
  calculator.open(...optionsAt(acrossTargets(props.a, props.b), spot));
}
</script>

<template>
  <p v-if="error" class="problem" role="alert">{{ error }}</p>
  <template v-else-if="shown">
    <section class="card" aria-label="A against B" :aria-busy="busy">
      <div class="row">
        <h2 class="grow">A against B</h2>
        <PublishButton :block="() => versusBlock(versus(a, b), compared.figures.metrics)" />
      </div>
      <DataTable :table="table" />
      <CaptionText :text="compared.figures.caption" />
    </section>
    <ChartCard :chart="sideBySide" heading="Across unhurt targets" :aria-busy="busy" @pick="openCell">
      <template #tools>
        <PublishButton :block="() => versusBlock(acrossTargets(a, b), [gap.metric])" />
        <SelectField
          v-model="column"
          label="Metric"
          bare
          :options="compared.across.metrics.map(({ label }, i) => [i, label] as const)"
        />
      </template>
    </ChartCard>
    <ChartCard :chart="gap" heading="A less B" :aria-busy="busy" @pick="openCell" />
    <SpreadCard
      v-if="compared.combined"
      title="Combined damage"
      :distribution="compared.combined.distribution"
      :thresholds="gameOf(shown.input.a).sides?.thresholds(shown.input.a, 'distribution')"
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
