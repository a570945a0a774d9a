<script setup lang="ts">
import { computed } from 'vue';
import type { FightOdds } from '@shared/games/kill-team/odds';
import { chartOf, type Spot } from '@shared/tables/chart';
import { showChance, showNumber } from '@shared/tables/numbers';
import { attacksToDeal } from '@shared/dice/distribution';
import { METRICS } from '@shared/games/kinds';
import { getAt, setAt } from '@shared/base/paths';
import ChartCard from '../charts/ChartCard.vue';
import FigureTiles from '../components/FigureTiles.vue';
import { useApp } from '../shared-stores/app';
import { useCalculator } from './store';
import PublishButton from '../publish/PublishButton.vue';
import type { Block } from '@shared/publish/block';
import { WOUNDS_LEFT, woundsLeftCube } from '@shared/analysis/calculator/wounds-left';
import type { FightScenario } from '@shared/games/kill-team/schema';

const props = defineProps<{ scenario: FightScenario; odds: FightOdds }>();
const app = useApp();
const calculator = useCalculator();
const isOneRound = computed(() => (props.scenario.rounds ?? 1) === 1);
const tiles = computed(() => {
  const endings = METRICS.fight
    .filter(({ key }) => key.startsWith('endings.'))
    .map(({ key, label }) => ({ label, text: showChance(getAt(props.odds, key) as number, 2) }));
  const { wounds, woundsLeft = wounds } = props.scenario.defender;
  const needed = attacksToDeal(props.odds.attacker.distribution, woundsLeft);
  const toKill = { label: 'Attacks needed to kill', text: showNumber(needed, {}, { decimals: 2 }) };
  return isOneRound.value ? [...endings, toKill] : endings;
});

const cube = computed(() => woundsLeftCube(props.odds));
const chart = computed(() => chartOf(cube.value, WOUNDS_LEFT));

function block(): Block {
  const { x, y } = WOUNDS_LEFT;
  return {
    source: { kind: 'distribution', scenario: calculator.scenario, of: 'woundsLeft' },
    look: { show: 'table', columns: x, x, y },
  };
}

function fightOn({ x, y }: Spot): void {
  const [a, b] = [cube.value.raw![0][y], cube.value.raw![1][x]];
  if (!a || !b) return app.tell('That fight is over. Pick a cell in which both live to fight on from it.');
  if (calculator.pair.b) app.tell('This is the new scenario B. Undo returns to the earlier one.');
  calculator.addB(setAt(setAt(calculator.scenario, 'attacker.woundsLeft', a), 'defender.woundsLeft', b));
}
</script>

<template>
  <ChartCard :chart="chart" heading="How it ends" @pick="fightOn">
    <template #tools><PublishButton :block="block" /></template>
    <template #before><FigureTiles :tiles="tiles" /></template>
    <p class="small muted">
      Click a cell to fight on from those wounds, as scenario B.
      <template v-if="isOneRound"
        >Attacks needed to kill is the mean number of repeats of this Fight's damage, as if a fresh attacker made
        each.</template
      >
    </p>
  </ChartCard>
</template>
