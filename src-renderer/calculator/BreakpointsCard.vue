<script setup lang="ts">
import { computed, ref } from 'vue';
import { breakpointsAnswer } from '@shared/analysis/calculator/breakpoints';
import { range } from '@shared/base/lists';
import { listTable } from '@shared/tables/text-answer';
import type { Scenario } from '@shared/games/scenario';
import DataTable from '../components/DataTable.vue';
import SelectField from '../components/SelectField.vue';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import { useCalculator } from './store';
import CaptionText from '../components/CaptionText.vue';

/** `captioned` is for where the form beside it does not show every input. */
const props = defineProps<{ scenario: Scenario; of?: string; captioned?: boolean }>();
const calculator = useCalculator();
const percent = ref(50);
const { shown, error, busy } = useAnswer('breakpoints', () => ({
  scenario: props.scenario,
  chance: percent.value / 100,
}));
const textAnswer = computed(() => breakpointsAnswer(shown.value!.input, shown.value!.value));
</script>

<template>
  <section class="card" aria-label="Breakpoints" :aria-busy="busy">
    <div class="row">
      <h2 class="grow">Breakpoints{{ of ? ` for ${of}` : '' }}: the smallest change that reaches a kill chance</h2>
      <PublishButton :source="{ kind: 'breakpoints', scenario, chance: percent / 100 }" />
      <SelectField
        v-model="percent"
        label="Kill chance to reach"
        bare
        :options="[...range(5, 95, 5), 99].map((n) => [n, `${n}%`] as const)"
      />
    </div>
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="shown">
      <p class="small muted">{{ textAnswer.sentences[0] }}</p>
      <DataTable
        v-if="shown.value.found.length"
        pickable
        :table="listTable(textAnswer.list)"
        @pick="(row) => calculator.open(scenario, shown!.value.found[row].scenario)"
      />
      <CaptionText v-if="captioned" :text="textAnswer.caption" />
    </template>
  </section>
</template>
