<script setup lang="ts">
import { computed, ref } from 'vue';
import { PLAYERS } from '@shared/analysis/calculator/sides';
import { gameOf } from '@shared/games/any-game';
import { sectionsOf } from '@shared/games/fields';
import { kindOf, type Scenario } from '@shared/games/scenario';
import ChoiceBar from '../components/ChoiceBar.vue';
import HistoryButtons from '../forms/HistoryButtons.vue';
import KindSwitch from '../forms/KindSwitch.vue';
import PreferenceBar from '../forms/PreferenceBar.vue';
import ScenarioForm from '../forms/ScenarioForm.vue';
import { TABS, useCalculator } from './store';
import { useSweeps } from '../sweeps/store';
import CompareView from './CompareView.vue';
import InsightsView from './InsightsView.vue';
import LinkDialog from './LinkDialog.vue';
import OddsView from './OddsView.vue';
import SavedDialog from './SavedDialog.vue';
import SideCard from './SideCard.vue';
import { sidesIn } from '../forms/picked';
import { componentsOf } from '../games';

const calculator = useCalculator();
const sweeps = useSweeps();
const dialog = ref<'saved' | 'link'>();
const sides = computed(() => sidesIn(calculator.scenario));
const coach = computed(() => componentsOf(calculator.scenario).coach);
const tools = computed(() => componentsOf(calculator.scenario).calculatorTools?.[kindOf(calculator.scenario)]);
const tabs = computed(() => TABS.filter((tab) => tab !== 'Dice coach' || coach.value));
const coaching = computed(() => calculator.tab === 'Dice coach' && tabs.value.includes('Dice coach'));

function openExample(scenario: Scenario): void {
  calculator.open(scenario);
  calculator.tab = 'Dice coach';
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <KindSwitch :scenario="calculator.scenario" @choose="calculator.choose" />
      <div v-if="calculator.pair.b" class="row">
        <ChoiceBar
          v-model="calculator.editing"
          class="grow"
          label="Scenario being edited"
          :options="['a', 'b']"
          :names="{ a: 'Edit A', b: 'Edit B' }"
        />
        <button @click="calculator.removeB">Remove B</button>
      </div>
      <ScenarioForm
        :key="calculator.editing"
        v-model="calculator.scenario"
        sweepable
        @sweep="sweeps.sweepThis(calculator.scenario, $event)"
      />
    </section>
    <div class="outputs">
      <div class="row">
        <h1 class="grow">
          Calculator<span v-if="calculator.pair.b" class="muted"> · {{ calculator.editing.toUpperCase() }}</span>
        </h1>
        <HistoryButtons :history="calculator.history" />
        <button @click="dialog = 'link'">Paste a ktcalc link…</button>
        <button @click="dialog = 'saved'">Saved scenarios…</button>
      </div>
      <div v-if="gameOf(calculator.scenario).sides" class="sides">
        <SideCard
          v-for="player in PLAYERS"
          :key="player"
          v-model="calculator.scenario"
          :player="player"
          :who="sides[player]"
        />
      </div>
      <div class="row">
        <ChoiceBar v-model="calculator.tab" class="grow" look="tabs" label="View" :options="tabs" />
        <component :is="tools" v-if="tools" v-model="calculator.scenario" />
      </div>
      <InsightsView v-if="calculator.tab === 'What matters'" :scenario="calculator.scenario" />
      <template v-else-if="calculator.tab === 'A against B'">
        <CompareView v-if="calculator.pair.b" :a="calculator.pair.a" :b="calculator.pair.b" />
        <div v-else class="stack empty">
          <p>B starts as a copy of this scenario. Change anything in it to see the difference.</p>
          <button class="primary" @click="calculator.addB()">Add scenario B</button>
        </div>
      </template>
      <OddsView v-else-if="!coaching" :scenario="calculator.scenario">
        <PreferenceBar v-model="calculator.scenario" :sections="sectionsOf(calculator.scenario)" />
      </OddsView>
      <!-- Kept, so that a look at another tab does not sweep the dice away. -->
      <KeepAlive
        ><component :is="coach" v-if="coaching" :scenario="calculator.scenario" @example="openExample"
      /></KeepAlive>
    </div>
    <SavedDialog v-if="dialog === 'saved'" @close="dialog = undefined" />
    <LinkDialog v-if="dialog === 'link'" @close="dialog = undefined" />
  </div>
</template>

<style scoped>
h1 {
  min-width: max-content;
}
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}
</style>
