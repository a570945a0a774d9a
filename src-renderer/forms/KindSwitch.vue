<script setup lang="ts" generic="T">
import { KIND_NAMES, STARTERS } from '@shared/calculator/defaults';
import { kindOf, parseScenario, type Kind, type Scenario } from '@shared/scenario/scenario';
import { plain } from '../bridge';
import ChoiceBar from '../components/ChoiceBar.vue';
import { remembered } from '../remembered';

const props = defineProps<{
  /** Whose work this is, so that each screen keeps its own. */
  owner: string;
  scenarioIn: (work: T) => Scenario;
  startFrom: (scenario: Scenario) => T;
}>();
/** All that a screen holds for one kind of attack. Switching back finds it as it was left, even after a restart. */
const work = defineModel<T>({ required: true });
const kinds = Object.keys(KIND_NAMES) as Kind[];
const left = remembered<Partial<Record<Kind, T>>>(`${props.owner} by kind`, {}, (stored) =>
  Object.values(stored).forEach((each) => parseScenario(props.scenarioIn(each))),
);

function choose(kind: Kind): void {
  left.value = { ...left.value, [kindOf(props.scenarioIn(work.value))]: plain(work.value) };
  work.value = left.value[kind] ?? props.startFrom(STARTERS[kind]);
}
</script>

<template>
  <ChoiceBar
    :model-value="kindOf(scenarioIn(work))"
    label="Attack"
    :options="kinds"
    :names="KIND_NAMES"
    @update:model-value="choose"
  />
</template>
