<script setup lang="ts">
import { computed } from 'vue';
import { check } from '@shared/base/check';
import { TARGETS_PARTS, TARGETS_TITLES, targetsAnswer } from '@shared/games/warhammer-40k/questions/answers';
import { targetsSchema, type Targets } from '@shared/games/warhammer-40k/questions/schema';
import { useCalculator } from '../calculator/store';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import { useArmies } from './armies';
import ReadingBar from './ReadingBar.vue';
import ResultTable from './ResultTable.vue';
import TargetsForm from './TargetsForm.vue';
import CaptionText from '../components/CaptionText.vue';

const [app, armies, calculator] = [useApp(), useArmies(), useCalculator()];
const keys = remembered('targets armies', { mine: '', theirs: '' });
const aims = remembered<Pick<Targets, 'goal' | 'without'>>('targets aims', { goal: 'points', without: {} }, (stored) =>
  check(targetsSchema.pick({ goal: true, without: true }), stored, 'the aims'),
);
const asked = computed({
  get: (): Targets => ({
    mine: armies.entryOf(keys.value.mine).army,
    theirs: armies.entryOf(keys.value.theirs, 1).army,
    ...aims.value,
    ...armies.attack,
  }),
  set({ mine, theirs, goal, without, action, switches }) {
    keys.value = { mine: armies.keyOf(mine), theirs: armies.keyOf(theirs) };
    [aims.value, armies.attack] = [
      { goal, without },
      { action, switches },
    ];
  },
});

const { shown, error, busy } = useAnswer('pickTargets', () => asked.value);
const parts = computed(() => {
  const { input, value } = shown.value!;
  return TARGETS_PARTS.map((of) => ({ of, answer: targetsAnswer(input, value, of) }));
});

function open(row: number): void {
  const { name, scenario } = shown.value!.value.units[row];
  if (scenario) calculator.open(scenario);
  else app.tell(`${name} has no target.`);
}
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <TargetsForm v-model="asked" :hidden="armies.inBar" />
    </section>
    <div class="outputs">
      <div>
        <h1>Pick targets</h1>
        <p class="muted">Which of my units should {{ asked.action }} which of theirs, with overkill counted.</p>
      </div>
      <ReadingBar />
      <p v-if="error" class="problem" role="alert">{{ error }}</p>
      <div v-else-if="shown" class="stack" :aria-busy="busy">
        <p class="lead" data-verdict>{{ parts[0].answer.sentences.join(' ') }}</p>
        <section v-for="part in parts" :key="part.of" class="card" :aria-label="TARGETS_TITLES[part.of]">
          <div class="row">
            <h2 class="grow">{{ TARGETS_TITLES[part.of] }}</h2>
            <PublishButton
              :source="{ kind: 'targets', targets: shown.input, of: part.of }"
              :known="() => part.answer"
              short
            />
          </div>
          <ResultTable :list="part.answer.list" :pickable="part.of === 'units'" @pick="open" />
          <p v-if="part.of === 'units'" class="small muted">
            Click a row to open that attack in the Calculator, against the unhurt target.
          </p>
        </section>
        <CaptionText :text="parts[0].answer.caption" />
      </div>
      <p v-else class="muted" role="status">Trying every target…</p>
    </div>
  </div>
</template>
