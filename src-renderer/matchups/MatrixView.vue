<script setup lang="ts">
import { computed, ref, watch, watchSyncEffect } from 'vue';
import { matrixSummary, sideBySide } from '@shared/analysis/compare/side-by-side';
import { sharedMetrics } from '@shared/analysis/matchup/baseline';
import { gridOf, type GridView } from '@shared/analysis/matchup/grid';
import { gridChart, gridCube } from '@shared/analysis/matchup/grid-views';
import { rosterNames } from '@shared/analysis/matchup/matchup';
import type { Matrix } from '@shared/analysis/matchup/matrix';
import { firstView } from '@shared/analysis/matchup/report';
import type { Spot } from '@shared/tables/chart';
import ChartCard from '../charts/ChartCard.vue';
import ChoiceBar from '../components/ChoiceBar.vue';
import DataTable from '../components/DataTable.vue';
import ModalDialog from '../components/ModalDialog.vue';
import SelectField from '../components/SelectField.vue';
import SideBySide from '../components/SideBySide.vue';
import { componentsOf } from '../games';
import { rememberedChoice } from '../remembered';
import { useApp } from '../shared-stores/app';
import { useCalculator } from '../calculator/store';
import FindingsCards from './FindingsCards.vue';
import WeaponRanking from './WeaponRanking.vue';
import PublishButton from '../publish/PublishButton.vue';
import { averagedAt, levelsOf, matrixBlock, pairInView } from './matrix-view';
import CaptionText from '../components/CaptionText.vue';

const props = defineProps<{ matrix: Matrix; baseline?: Matrix }>();
const app = useApp();
const calculator = useCalculator();
const view = ref<GridView>(firstView(props.matrix));
const tab = rememberedChoice('matrix tab', ['Heatmap', 'Weapon ranking'] as const);
const matchup = computed(() => props.matrix.matchup);
const rulesCard = computed(() => componentsOf(matchup.value.attackers[0]).matchupRulesCard);
const noun = computed(() => props.matrix.model.noun);

// A flick of a switch keeps the view. Other rosters start it afresh, and another action only its metric.
watch(
  () => rosterNames(matchup.value),
  () => (view.value = firstView(props.matrix)),
  { flush: 'sync' },
);
watch(
  () => matchup.value.action,
  () => (view.value.metric = firstView(props.matrix).metric),
  { flush: 'sync' },
);

/** The ranking takes no baseline, so it offers every metric. */
const metrics = computed(() => {
  const shared = props.baseline && tab.value === 'Heatmap' ? sharedMetrics(props.matrix, props.baseline) : [];
  return shared.length ? shared : props.matrix.model.shown;
});
watchSyncEffect(() => {
  if (!metrics.value.some(({ key }) => key === view.value.metric)) view.value.metric = metrics.value[0].key;
});

const grid = computed(() => gridOf(props.matrix, view.value, props.baseline));
const summaries = computed(() => [props.matrix, props.baseline!].map(matrixSummary));
const notes = computed(() => grid.value.notes?.join(' ') ?? '');
const chart = computed(() => gridChart(props.matrix, view.value, grid.value));
const levels = computed(() => levelsOf(props.matrix, view.value));
const pair = computed(() => pairInView(matchup.value, view.value));

/** The average whose cells are listed. */
const average = ref<Spot>();
const averaged = computed(() => average.value && averagedAt(props.matrix, grid.value, average.value));
watch(grid, () => (average.value = undefined));

function pick(spot: Spot): void {
  const [row, column] = [grid.value.rows[spot.y], grid.value.columns[spot.x]];
  average.value = row && column ? undefined : spot;
  if (average.value) return;
  if (view.value.level === 'teams')
    return void (view.value = { ...view.value, level: 'entrants', drill: [row.teamIndex, column.teamIndex] });
  const [scenario, second] = props.matrix.scenarios(row.members[0], column.members[0], row.choice);
  if (scenario) calculator.open(scenario, second);
  else app.tell(`That ${noun.value} has no weapon for this action.`);
}
</script>

<template>
  <div class="stack matrix">
    <ChoiceBar
      v-model="tab"
      look="tabs"
      label="View"
      :options="['Heatmap', 'Weapon ranking']"
      :names="noun === 'unit' ? { 'Weapon ranking': 'Unit ranking' } : undefined"
    />
    <div class="row fields">
      <SelectField
        v-model="view.metric"
        label="Metric"
        :options="metrics.map(({ key, label }) => [key, label] as const)"
      />
      <template v-if="tab === 'Heatmap'">
        <SelectField v-model="view.level" label="A row for" :options="levels" />
        <SelectField
          v-model="view.sort"
          label="Sort by"
          :options="
            [
              ['roster', 'roster order'],
              ['average', 'average'],
              ['name', 'name'],
            ] as const
          "
        />
        <slot />
        <button v-if="view.drill" @click="view = { ...view, level: 'teams', drill: undefined }">
          Back to all teams
        </button>
      </template>
    </div>
    <p v-if="matrix.warning" class="caution">{{ matrix.warning }}</p>
    <WeaponRanking v-if="tab === 'Weapon ranking'" :matrix="matrix" :metric="view.metric" v-slot="{ view: ranking }"
      ><PublishButton :block="() => matrixBlock(matrix, ranking)" :known="() => gridCube(matrix, ranking)"
    /></WeaponRanking>
    <template v-else>
      <SideBySide
        v-if="baseline && grid.apart"
        :answer="sideBySide(summaries, grid.apart)"
        :source="{ kind: 'side-by-side', runs: [{ matchup }, { matchup: baseline.matchup }], reason: grid.apart }"
      />
      <p v-else-if="notes" class="caution">{{ notes }}</p>
      <ChartCard v-if="!grid.apart" :chart="chart" :heading="grid.metric.label" @pick="pick"
        ><template #tools
          ><PublishButton
            :block="() => matrixBlock(matrix, view, baseline)"
            :known="() => gridCube(matrix, view, baseline)"
        /></template>
        <p class="small muted">
          {{
            view.level === 'teams' ? `Click a cell to see its ${noun}s.` : 'Click a cell to open it in the Calculator.'
          }}
          {{
            matrix.model.per === 'activation' && matchup.action === 'shoot' && view.level !== 'teams'
              ? 'Shoots that open as A and B have their figure under Combined damage.'
              : ''
          }}
        </p>
        <CaptionText :text="grid.caption.replace(matrix.warning, '').replace(notes, '')" />
      </ChartCard>
    </template>
    <ModalDialog v-if="averaged" :title="averaged.title" :width="560" @close="average = undefined">
      <DataTable v-if="averaged.spots.length" :table="averaged.table" pickable @pick="pick(averaged.spots[$event])" />
      <p v-else class="muted">No cell here has a figure.</p>
    </ModalDialog>
    <component :is="rulesCard" v-if="rulesCard" :matchup="matchup" />
    <FindingsCards v-if="pair && tab === 'Heatmap'" :matchup="pair" />
  </div>
</template>

<style scoped>
.matrix {
  gap: 12px;
}
</style>
