<script setup lang="ts">
import { computed } from 'vue';
import type { ShootScenario } from '@shared/games/kill-team/schema';
import { range } from '@shared/base/lists';
import { showChance, showNumber } from '@shared/tables/numbers';
import { adviceFor, coverAnswer } from '@shared/games/kill-team/coach/cover-card';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';

const props = defineProps<{ scenario: ShootScenario }>();
const { shown, error, busy } = useAnswer('coverCard', () => props.scenario);
const choices = computed(() => shown.value?.value ?? []);
const aimsToKill = computed(() => shown.value?.input.play?.objective === 'kill');
const textAnswer = computed(() => coverAnswer(shown.value?.input ?? props.scenario, choices.value));
const TONES = { Cover: 'take', Some: 'take', Roll: 'roll', Either: '' };

const counts = (key: 'crits' | 'normals'): number[] =>
  range(0, Math.max(0, ...choices.value.map((choice) => choice[key])));
const grid = computed(() =>
  counts('crits').map((crits) =>
    counts('normals').map((normals) => {
      const choice = choices.value.find((c) => c.crits === crits && c.normals === normals);
      return choice && { ...adviceFor(choice), chance: choice.chance };
    }),
  ),
);
</script>

<template>
  <section class="card" aria-label="Decision card" :aria-busy="busy">
    <div class="row">
      <h2 class="grow">{{ textAnswer.title }}</h2>
      <PublishButton :source="{ kind: 'cover-card', scenario }" short />
    </div>
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="shown">
      <p class="small muted">
        {{ textAnswer.sentences[0] }} Each cell has the {{ aimsToKill ? 'kill chance' : 'damage' }} that the choice
        saves, and how often that result comes up.
      </p>
      <div class="scroll" tabindex="0" role="group" aria-label="Choices by attack result">
        <table>
          <thead>
            <tr>
              <th scope="col">Crits</th>
              <th v-for="n in counts('normals')" :key="n" scope="col">{{ n }} normal{{ n === 1 ? '' : 's' }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, crits) in grid" :key="crits">
              <th scope="row">{{ crits }}</th>
              <td v-for="(cell, normals) in row" :key="normals" :class="cell && TONES[cell.word]">
                <template v-if="cell">
                  <strong>{{ cell.word }}</strong>
                  {{
                    cell.margin ? showNumber(cell.margin, { chance: aimsToKill }, { decimals: aimsToKill ? 1 : 2 }) : ''
                  }}
                  <div class="muted">{{ showChance(cell.chance) }}</div>
                </template>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </template>
  </section>
</template>

<style scoped>
table {
  width: 100%;
  font-size: 12px;
}
th,
td {
  padding: 3px 4px;
  border: 2px solid var(--paper);
  text-align: center;
  white-space: nowrap;
}
td:has(strong) {
  background: var(--inset);
}
td.take {
  background: var(--tint);
  color: var(--accent);
}
td.roll {
  background: var(--warm-tint);
  color: var(--warm);
}
</style>
