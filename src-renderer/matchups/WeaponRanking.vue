<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { gridOf } from '@shared/analysis/matchup/grid';
import type { Matrix } from '@shared/analysis/matchup/matrix';
import DataTable from '../components/DataTable.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useCalculator } from '../calculator/store';
import { rankedNoun, rankedScenarios, rankingTable, rankingView, targetGroups, type TargetGroup } from './ranking';
import CaptionText from '../components/CaptionText.vue';

const props = defineProps<{ matrix: Matrix; metric: string }>();
const calculator = useCalculator();
const noun = computed(() => rankedNoun(props.matrix));
const defenders = computed(() => props.matrix.model.defenders);
const chosen = ref<TargetGroup[]>([]);
watch(
  () => defenders.value.map(({ name }) => name).join(),
  () => (chosen.value = []),
);

const groups = computed(() => targetGroups(props.matrix));
const search = (query: string): Entry[] =>
  matching(groups.value, query).map((group) => ({ ...group, choose: () => chosen.value.push(group) }));

const view = computed(() => rankingView(props.metric, chosen.value));
const grid = computed(() => gridOf(props.matrix, view.value));
const table = computed(() => rankingTable(props.matrix, grid.value));

function open(rank: number, column: number): void {
  const [scenario, second] = rankedScenarios(props.matrix, grid.value, rank, column);
  calculator.open(scenario, second);
}
</script>

<template>
  <section class="card" aria-label="Weapon ranking">
    <div class="row">
      <h2 class="grow">
        Every {{ noun }} against
        {{ chosen.length ? `${grid.columns.length} chosen` : `all ${grid.columns.length}` }} targets
      </h2>
      <slot :view="view" />
    </div>
    <SearchMenu label="Add targets" placeholder="Choose targets: a team, or one of its members" :search="search" />
    <div v-if="chosen.length" class="row tight">
      <button
        v-for="({ label }, i) in chosen"
        :key="i"
        class="pill on"
        :aria-label="`Remove ${label}`"
        @click="chosen.splice(i, 1)"
      >
        {{ label }} ✕
      </button>
    </div>
    <DataTable :table="table" pickable @pick="open" />
    <p v-if="grid.caption.includes('Not modelled')" class="small muted">† has a rule that is not modelled.</p>
    <CaptionText :text="grid.caption.replace(matrix.warning, '')" />
  </section>
</template>
