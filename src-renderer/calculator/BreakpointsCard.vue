<script setup lang="ts">
import { ref } from 'vue';
import { range } from '@shared/lists';
import { showChance } from '@shared/report/numbers';
import { figure, tableOf } from '@shared/report/table';
import type { Scenario } from '@shared/scenario/scenario';
import DataTable from '../components/DataTable.vue';
import SelectField from '../components/SelectField.vue';
import { useAnswer } from '../live';
import { useCalculator } from '../stores/calculator';

const props = defineProps<{ scenario: Scenario; of?: string }>();
const calculator = useCalculator();
const percent = ref(50);
const { shown, error, busy } = useAnswer('breakpoints', () => ({
  scenario: props.scenario,
  chance: percent.value / 100,
}));
</script>

<template>
  <section class="card" aria-label="Breakpoints" :aria-busy="busy">
    <div class="row">
      <h2 class="grow">Breakpoints{{ of ? ` for ${of}` : '' }}: the smallest change that reaches a kill chance</h2>
      <SelectField
        v-model="percent"
        label="Kill chance to reach"
        bare
        :options="[...range(5, 95, 5), 99].map((n) => [n, `${n}%`] as const)"
      />
    </div>
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="shown">
      <p class="small muted">
        The kill chance is {{ showChance(shown.value.killChance) }} now.
        {{
          shown.value.found.length
            ? 'Each row changes one stat alone.'
            : shown.value.killChance >= shown.input.chance
              ? 'Choose a higher one to reach.'
              : 'No change to a single stat reaches that.'
        }}
      </p>
      <DataTable
        v-if="shown.value.found.length"
        pickable
        :table="
          tableOf(
            '',
            ['Side', 'Stat', 'Change', 'Kill chance'],
            shown.value.found.map((row) => [
              row.owner,
              row.label,
              `${row.from} to ${row.to}`,
              figure(row.killChance, { chance: true }),
            ]),
            3,
          )
        "
        @pick="(row) => calculator.open(scenario, shown!.value.found[row].scenario)"
      />
    </template>
  </section>
</template>
