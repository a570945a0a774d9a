<script setup lang="ts">
import { computed } from 'vue';
import { FINDINGS_METHOD } from '@shared/analysis/matchup/best-weapons';
import { findingsAnswer } from '@shared/analysis/matchup/findings';
import type { Matchup } from '@shared/analysis/matchup/matchup';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';

const props = defineProps<{ matchup: Matchup }>();
const { shown, error, busy } = useAnswer('findings', () => props.matchup);

/** Past this many letters, as with a 40k unit and its leader, a name needs the whole width. */
const LONG_NAME = 60;
const isWordy = computed(() =>
  shown.value?.value.flat().some(({ rows }) => rows.some(([who]) => who.length > LONG_NAME)),
);
</script>

<template>
  <p v-if="error" class="problem" role="alert">{{ error }}</p>
  <div v-else-if="shown" class="columns" :class="{ stacked: isWordy }" :aria-busy="busy">
    <section
      v-for="(findings, side) in shown.value"
      :key="side"
      class="card"
      :aria-label="side ? 'Findings for the defenders' : 'Findings for the attackers'"
    >
      <template v-for="({ title, columns, rows, note }, i) in findings" :key="title">
        <div class="row">
          <h2 class="grow" :title="FINDINGS_METHOD">{{ title }}</h2>
          <PublishButton
            v-if="side && !i"
            :source="{ kind: 'findings', matchup: shown.input, ranked: true }"
            :known="() => findingsAnswer(shown!.input, shown!.value)"
            short
          />
        </div>
        <table v-if="rows.length" :aria-label="title">
          <thead>
            <tr>
              <th v-for="(column, c) in columns" :key="c" scope="col" :class="{ number: c === 2 }">{{ column }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="([who, detail, value], r) in rows" :key="r">
              <th scope="row">{{ who }}</th>
              <td>{{ detail }}</td>
              <td class="number">{{ value.text }}</td>
            </tr>
          </tbody>
        </table>
        <p v-if="note" class="small muted">{{ note }}</p>
      </template>
    </section>
  </div>
</template>

<style scoped>
.stacked {
  grid-template-columns: minmax(0, 1fr);
}
/* Fixed, so that the three tables line up. */
table {
  width: 100%;
  table-layout: fixed;
}
th,
td {
  white-space: normal;
  overflow-wrap: anywhere;
}
thead .number {
  width: 104px;
}
</style>
