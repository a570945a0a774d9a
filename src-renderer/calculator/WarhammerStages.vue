<script setup lang="ts">
import { computed } from 'vue';
import type { Block } from '@shared/publish/block';
import { listTable } from '@shared/tables/text-answer';
import { showChance, showNumber } from '@shared/tables/numbers';
import { METRICS } from '@shared/games/kinds';
import { showValue } from '@shared/model/values';
import { POLICIES, type WarhammerScenario } from '@shared/games/warhammer-40k/schema';
import type { OtherReading, WarhammerOdds } from '@shared/games/warhammer-40k/odds';
import { workingsAnswer } from '@shared/games/warhammer-40k/workings';
import DataTable from '../components/DataTable.vue';
import PublishButton from '../publish/PublishButton.vue';
import { useCalculator } from './store';

const props = defineProps<{ scenario: WarhammerScenario; odds: WarhammerOdds & { otherReading?: OtherReading } }>();
const calculator = useCalculator();

const funnel = computed(() => {
  const { attacks, hits, wounds, unsaved, rawDamage } = props.odds.stages;
  return Object.entries({
    Attacks: attacks,
    Hits: hits,
    Wounds: wounds,
    Unsaved: unsaved,
    'Raw damage': rawDamage,
    'Damage done': props.odds.expectedDamage,
  });
});
const widest = computed(() => Math.max(...funnel.value.map(([, value]) => value)));

const workings = computed(() => listTable(workingsAnswer(props.scenario).list));

function funnelBlock(): Block {
  const stages = METRICS['40k'].map(({ key }) => key).filter((key) => key.startsWith('stages.'));
  const sweep = {
    name: 'From attacks to damage',
    base: props.scenario,
    axes: [],
    metrics: [...stages, 'expectedDamage'],
  };
  return { source: { kind: 'sweep', sweep }, look: { show: 'table' } };
}

function compareReadings({ reading }: OtherReading): void {
  calculator.open(props.scenario, { ...props.scenario, play: { ...props.scenario.play, reading } });
}
</script>

<template>
  <p v-if="odds.otherReading" class="caution row" data-other-reading>
    <span class="grow">
      By the {{ showValue(POLICIES.reading, odds.otherReading.reading) }} it is
      {{ showNumber(odds.otherReading.expectedDamage) }} damage,
      {{ showNumber(odds.otherReading.expectedModelsSlain) }} models slain and
      {{ showChance(odds.otherReading.killChance) }} to wipe.
    </span>
    <button @click="compareReadings(odds.otherReading)">Compare the readings</button>
  </p>
  <div class="columns">
    <section class="card" aria-label="From attacks to damage">
      <div class="row">
        <h2 class="grow">From attacks to damage</h2>
        <PublishButton :block="funnelBlock" short />
      </div>
      <table>
        <tr v-for="[label, value] in funnel" :key="label">
          <th scope="row">{{ label }}</th>
          <td class="number">{{ showNumber(value) }}</td>
          <td class="track"><div :style="{ width: `${(100 * value) / widest}%` }" /></td>
        </tr>
      </table>
      <p class="small muted">
        Overkill wastes {{ showNumber(odds.stages.overkill) }} damage,
        {{ showChance(odds.stages.overkill / (odds.stages.rawDamage || 1)) }} of it: one attack hurts one model, and the
        excess is lost. Raw damage is after Feel No Pain.
      </p>
    </section>
    <section class="card" aria-label="Modifiers">
      <div class="row">
        <h2 class="grow">How the modifiers add up</h2>
        <PublishButton :source="{ kind: 'modifiers', scenario }" short />
      </div>
      <DataTable :table="workings" />
    </section>
  </div>
</template>

<style scoped>
th {
  white-space: nowrap;
}
.track {
  width: 60%;
}
.track div {
  height: 14px;
  border-radius: 2px;
  background: var(--accent);
}
</style>
