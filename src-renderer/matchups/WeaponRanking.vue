<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { unique } from '@shared/base/lists';
import { gridOf, type GridView } from '@shared/analysis/matchup/grid';
import type { Matrix } from '@shared/analysis/matchup/matrix';
import { figure, type Table } from '@shared/tables/table';
import DataTable from '../components/DataTable.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useCalculator } from '../calculator/store';
import { capital } from '@shared/base/words';

const props = defineProps<{ matrix: Matrix; metric: string }>();
const calculator = useCalculator();
/** In 40k a unit attacks with all its weapons at once. */
const noun = computed(() => (props.matrix.model.noun === 'unit' ? 'unit' : 'weapon'));
const MOST_COLUMNS = 8;
const defenders = computed(() => props.matrix.model.defenders);
const chosen = ref<{ label: string; members: number[] }[]>([]);
watch(
  () => defenders.value.map(({ name }) => name).join(),
  () => (chosen.value = []),
);

const groups = computed(() => {
  const all = defenders.value.map((defender, i) => ({ ...defender, i }));
  const teams = unique(all.map(({ team }) => team)).map((team) => ({
    label: team,
    detail: 'The whole team',
    members: all.filter((each) => each.team === team).map(({ i }) => i),
  }));
  return [
    ...teams,
    ...all.map(({ name, team, wounds, i }) => ({ label: name, detail: `${team} · ${wounds} wounds`, members: [i] })),
  ];
});
const search = (query: string): Entry[] =>
  matching(groups.value, query).map((group) => ({ ...group, choose: () => chosen.value.push(group) }));

const view = computed((): GridView => ({
  metric: props.metric,
  level: 'weapons',
  sort: 'average',
  targets: unique(chosen.value.flatMap(({ members }) => members)),
}));
const grid = computed(() => gridOf(props.matrix, view.value));
/** The places in the grid of the rows that have a weapon. */
const armed = computed(() => grid.value.rows.flatMap(({ choice }, r) => (choice === undefined ? [] : r)));
const table = computed((): Table => {
  const { rows, columns, values, metric } = grid.value;
  const listedColumns = columns.length <= MOST_COLUMNS ? columns : [];
  const at = (row: number, column: number): ReturnType<typeof figure> =>
    figure(values[row * (columns.length + 1) + column], metric);
  return {
    type: 'table',
    title: '',
    heads: 2,
    size: armed.value.length,
    columns: [
      'Rank',
      capital(noun.value),
      `Average ${metric.label.toLowerCase()}`,
      ...listedColumns.map(({ label }) => label),
    ],
    row(rank) {
      const r = armed.value[rank];
      const { unmodelled } = props.matrix.model.attackers[rows[r].members[0]].choices[rows[r].choice!];
      return [
        String(rank + 1),
        rows[r].label + (unmodelled.length ? ' †' : ''),
        at(r, columns.length),
        ...listedColumns.map((_, c) => at(r, c)),
      ];
    },
  };
});

/** The average opens the middle target. */
function open(rank: number, column: number): void {
  const r = armed.value[rank];
  const { rows, columns } = grid.value;
  calculator.open(
    props.matrix.scenario(
      rows[r].members[0],
      columns[column ? column - 1 : columns.length >> 1].members[0],
      rows[r].choice,
    )!,
  );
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
    <p class="small muted">† has a rule that is not modelled. {{ grid.caption.replace(matrix.warning, '') }}</p>
  </section>
</template>
