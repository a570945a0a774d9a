<script setup lang="ts">
import { computed, ref } from 'vue';
import { betterIn, comparisonOf, FIRST_FINDER, twoWeaponsIn, type Finder } from '@shared/analysis/compare/finder';
import { listTable } from '@shared/tables/text-answer';
import type { Spot } from '@shared/tables/chart';
import { kindOf, parseScenario, type Scenario } from '@shared/games/scenario';
import BreakpointsCard from '../calculator/BreakpointsCard.vue';
import ChartCard from '../charts/ChartCard.vue';
import ChoiceBar from '../components/ChoiceBar.vue';
import DataTable from '../components/DataTable.vue';
import { keepByKind, starterOf } from '../forms/kinds';
import KindSwitch from '../forms/KindSwitch.vue';
import ScenarioForm from '../forms/ScenarioForm.vue';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import { useCalculator } from '../calculator/store';
import FinderOptions from './FinderOptions.vue';
import { optionsAt } from '../calculator/comparison-view';
import { comparesWeapons, finderBlock, formScenario, withFormScenario } from './finder-view';

const app = useApp();
const calculator = useCalculator();
const finder = remembered<Finder>('finder', FIRST_FINDER, ({ base }) => parseScenario(base));
const firstFinder = (base: Scenario): Finder =>
  kindOf(base) === kindOf(FIRST_FINDER.base) ? FIRST_FINDER : twoWeaponsIn(base);
const kinds = keepByKind('finder', finder, ({ base }) => base, firstFinder);
const editing = ref<0 | 1>(0);
const twoWeapons = computed(() => comparesWeapons(finder.value));
const comparison = computed(() => comparisonOf(finder.value));
const { shown, error, busy } = useAnswer('breakEvens', () =>
  finder.value.axes.length ? { comparison: comparison.value, better: betterIn(finder.value) } : undefined,
);

const textAnswer = computed(() => shown.value!.value.textAnswer);

const scenario = computed({
  get: () => formScenario(finder.value, editing.value),
  set: (next) => (finder.value = withFormScenario(finder.value, editing.value, next)),
});

function reset(): void {
  finder.value = firstFinder(starterOf(kindOf(finder.value.base)));
  editing.value = 0;
}

function openCell(spot: Spot): void {
  calculator.open(...optionsAt(shown.value!.input.comparison, spot));
}

/** Two weapons are edited in the form, one at a time. Any other option has controls of its own. */
const hidden = computed(() =>
  [...(twoWeapons.value ? [] : [finder.value.option]), ...finder.value.axes].map(({ path }) => path),
);
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <div class="row fields">
        <div class="grow"><slot /></div>
        <button @click="reset">Reset</button>
      </div>
      <KindSwitch :scenario="finder.base" @choose="kinds.choose" />
      <ChoiceBar
        v-if="twoWeapons"
        v-model="editing"
        label="Weapon being edited"
        :options="[0, 1]"
        :names="['Edit weapon A', 'Edit weapon B']"
      />
      <ScenarioForm v-model="scenario" :hidden="hidden" />
    </section>
    <div class="outputs">
      <div>
        <h1>Break-even finder</h1>
        <p class="muted">
          Give it two options and an input or two to vary. It finds everywhere that the better option changes.
        </p>
      </div>
      <FinderOptions v-model="finder" :editing="editing" />
      <p v-if="error" class="problem" role="alert">{{ error }}</p>
      <template v-else-if="shown">
        <ChartCard
          :chart="shown.value.chart"
          :heading="shown.input.comparison.title"
          :aria-busy="busy"
          @pick="openCell"
        >
          <template #tools><PublishButton :block="() => finderBlock(finder)" /></template>
          <template #before>
            <ul data-verdict>
              <li v-for="sentence in textAnswer.sentences" :key="sentence">{{ sentence }}</li>
            </ul>
            <div>
              <button class="quiet" @click="app.copy(textAnswer.sentences.join(' '))">Copy these sentences</button>
            </div>
          </template>
        </ChartCard>
        <section class="card" aria-label="Break-evens" :aria-busy="busy">
          <div class="row">
            <h2 class="grow">Every break-even</h2>
            <PublishButton :source="{ kind: 'break-evens', ...shown.input }" />
          </div>
          <DataTable v-if="textAnswer.list.rows.length" :table="listTable(textAnswer.list)" />
          <p v-else class="muted">None: the better option never changes.</p>
        </section>
      </template>
      <p v-else-if="!finder.axes.length" class="muted">Add an input to vary.</p>
      <BreakpointsCard
        :scenario="comparison.options[editing].scenario"
        :of="comparison.options[editing].name"
        captioned
      />
    </div>
  </div>
</template>
