<script setup lang="ts">
import { computed } from 'vue';
import { withReviewInputs, type ReviewInputs, type ReviewSource } from '@shared/analysis/review/source';
import { plural } from '@shared/base/words';
import { same } from '@shared/model/merge';
import SelectField from '../components/SelectField.vue';
import { opponentChoices, optionsOf, teamChoices, type Choice } from './review-choices';

const props = defineProps<{ source: ReviewSource }>();
const emit = defineEmits<{ change: [change: Partial<ReviewInputs>] }>();
const HELD = 'held';

interface Field {
  label: string;
  current: string;
  options: (readonly [string, string])[];
  pick(key: string): void;
}

/** A block holds its own copy of each roster, which may since have been edited or deleted. */
function fieldOf<K extends keyof ReviewInputs>(
  input: K,
  label: string,
  held: string,
  choices: Choice<ReviewInputs[K]>[],
): Field {
  const isHeld = (choice: Choice<ReviewInputs[K]>): boolean =>
    (input === 'opponents' || choice.label === held) &&
    same(withReviewInputs(props.source, { [input]: choice.value }), props.source);
  const current = choices.find(isHeld)?.key ?? HELD;
  return {
    label,
    current,
    options: [...(current === HELD ? [[HELD, `${held} (the note's older copy)`] as const] : []), ...optionsOf(choices)],
    pick: (key) => emit('change', { [input]: choices.find((choice) => choice.key === key)!.value }),
  };
}

const fields = computed(() => {
  const { source } = props;
  const teams = teamChoices();
  return [
    fieldOf('team', 'Team', source.team.name, teams),
    source.part === 'matchups'
      ? fieldOf('opponents', 'Matchups against', plural(source.opponents.length, 'team'), opponentChoices(source.team))
      : fieldOf('targets', 'Targets', source.targets.name, teams),
  ];
});
</script>

<template>
  <SelectField
    v-for="{ label, current, options, pick } in fields"
    :key="label"
    :model-value="current"
    :label="label"
    :options="options"
    @update:model-value="pick"
  />
  <p v-if="fields.some(({ current }) => current === HELD)" class="caution" role="status">
    Rosters have changed since the note copied them. Pick them again for the new stats.
  </p>
</template>
