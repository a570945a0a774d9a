<script setup lang="ts">
import { computed } from 'vue';
import type { FightOdds } from '@shared/kill-team/fight';
import { range } from '@shared/lists';
import type { Heatmap, Spot } from '@shared/report/chart';
import { showChance } from '@shared/report/numbers';
import { METRICS } from '@shared/scenario/metrics';
import { getAt, setAt } from '@shared/scenario/paths';
import ChartCard from '../charts/ChartCard.vue';
import FigureTiles from '../components/FigureTiles.vue';
import { useApp } from '../stores/app';
import { useCalculator } from '../stores/calculator';

const props = defineProps<{ odds: FightOdds }>();
const app = useApp();
const calculator = useCalculator();
const tiles = computed(() =>
  METRICS.fight
    .filter(({ key }) => key.startsWith('endings.'))
    .map(({ key, label }) => ({ label, text: showChance(getAt(props.odds, key) as number, 2) })),
);

/** Only the wounds that each fighter can really end on. */
const ends = computed(() => {
  const grid = props.odds.woundsLeft;
  return {
    rows: range(0, grid.length - 1)
      .filter((a) => grid[a].some(Boolean))
      .reverse(),
    columns: range(0, grid[0].length - 1).filter((b) => grid.some((row) => row[b])),
  };
});

const chart = computed((): Heatmap => {
  const { rows, columns } = ends.value;
  const named = (wounds: number[]): string[] => wounds.map((left) => (left ? String(left) : 'dead'));
  return {
    type: 'heatmap',
    title: 'Wounds left',
    caption: '',
    metric: { key: 'chance', label: 'Chance', chance: true },
    x: { title: "Defender's wounds left", labels: named(columns) },
    y: { title: "Attacker's wounds", labels: named(rows) },
    panels: [{ title: '', values: rows.flatMap((a) => columns.map((b) => props.odds.woundsLeft[a][b] || NaN)) }],
  };
});

function fightOn({ x, y }: Spot): void {
  const [a, b] = [ends.value.rows[y], ends.value.columns[x]];
  if (!a || !b) return app.tell('That fight is over. Pick a cell in which both live to fight on from it.');
  calculator.addB(setAt(setAt(calculator.scenario, 'attacker.woundsLeft', a), 'defender.woundsLeft', b));
}
</script>

<template>
  <ChartCard :chart="chart" heading="How it ends" @pick="fightOn">
    <template #before><FigureTiles :tiles="tiles" /></template>
    <p class="small muted">Click a cell to fight on from those wounds, as scenario B.</p>
  </ChartCard>
</template>
