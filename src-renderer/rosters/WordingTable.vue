<script setup lang="ts">
import { computed } from 'vue';
import type { Changed } from '@shared/analysis/changes/changes';
import { markedWords, outcomeOf } from '@shared/analysis/changes/wording';
import { firstFew } from '@shared/base/words';

const props = defineProps<{ teams: Changed[] }>();
const rows = computed(() =>
  props.teams.flatMap(({ name: team, cards = [] }) =>
    cards.map((card) => ({
      name: card.name,
      detail: [outcomeOf(card), team, firstFew(card.of ?? [], 3)].filter(Boolean).join(' · '),
      sides: markedWords(card.was ?? '', card.now ?? ''),
    })),
  ),
);
</script>

<template>
  <div class="scroll" tabindex="0" role="group" aria-label="Old and new wording">
    <table>
      <thead>
        <tr>
          <th scope="col" class="rule">Rule</th>
          <th scope="col">Was</th>
          <th scope="col">Now</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, detail, sides }, row) in rows" :key="row">
          <th scope="row">
            {{ name }}
            <div class="small muted">{{ detail }}</div>
          </th>
          <td v-for="(passages, side) in sides" :key="side">
            <component
              :is="changed ? (side ? 'ins' : 'del') : 'span'"
              v-for="({ text, changed }, i) in passages"
              :key="i"
              >{{ text }}</component
            >
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}
.rule {
  width: 20%;
}
tbody :is(th, td) {
  vertical-align: top;
  overflow-wrap: anywhere;
}
td {
  white-space: pre-line;
}
del {
  background: var(--warm-tint);
}
ins {
  background: var(--tint);
}
</style>
