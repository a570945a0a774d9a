<script setup lang="ts">
import { computed } from 'vue';
import type { ShootScenario } from '@shared/kill-team/schema';
import { range, sum } from '@shared/lists';
import { NOISE, showChance, showNumber } from '@shared/report/numbers';
import type { CoverChoice } from '@shared/studies/cover-card';
import { useAnswer } from '../live';
import CopyButton from '../publish/CopyButton.vue';
import type { Report } from '@shared/report/report';
import { figure, tableOf } from '@shared/report/table';
import { captionOf } from '@shared/scenario/describe';

const props = defineProps<{ scenario: ShootScenario }>();
const { shown, error } = useAnswer('coverCard', () => props.scenario);
const choices = computed(() => shown.value?.value ?? []);
const aimsToKill = computed(() => shown.value?.input.play?.objective === 'kill');

function adviceFor({ inCover, rolling, best }: CoverChoice): { word: string; tone: string; margin: number } {
  if (best < Math.min(inCover, rolling) - NOISE)
    return { word: 'Some', tone: 'take', margin: Math.min(inCover, rolling) - best };
  if (Math.abs(inCover - rolling) < NOISE) return { word: 'Either', tone: '', margin: 0 };
  return inCover < rolling
    ? { word: 'Cover', tone: 'take', margin: rolling - inCover }
    : { word: 'Roll', tone: 'roll', margin: inCover - rolling };
}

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
const rollShare = computed(() =>
  sum(choices.value.filter((choice) => adviceFor(choice).word === 'Roll').map(({ chance }) => chance)),
);

const TITLE = 'After the attack roll: take cover or roll?';

function report(): Report {
  const rows = choices.value
    .toSorted((a, b) => a.crits - b.crits || a.normals - b.normals)
    .map((choice) => {
      const { word, margin } = adviceFor(choice);
      return [
        String(choice.crits),
        String(choice.normals),
        word,
        figure(margin, { chance: aimsToKill.value }),
        figure(choice.chance, { chance: true }),
      ];
    });
  const columns = ['Crits', 'Normals', 'Choice', aimsToKill.value ? 'Kill chance saved' : 'Damage saved', 'How often'];
  return {
    title: TITLE,
    tables: [tableOf('', columns, rows, 2)],
    caption: captionOf(shown.value!.input, ['play.cover']),
  };
}
</script>

<template>
  <section class="card" aria-label="Decision card">
    <div class="row">
      <h2 class="grow">{{ TITLE }}</h2>
      <CopyButton v-if="shown" :report="report" />
    </div>
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="shown">
      <p class="small muted">
        Rolling is right against {{ showChance(rollShare) }} of attacks. Each cell has the
        {{ aimsToKill ? 'kill chance' : 'damage' }} that the choice saves, and how often that result comes up.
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
              <td v-for="(cell, normals) in row" :key="normals" :class="cell?.tone">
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
