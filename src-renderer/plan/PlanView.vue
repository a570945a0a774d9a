<script setup lang="ts">
import { computed } from 'vue';
import { listed } from '@shared/base/words';
import {
  branchLines,
  endingText,
  openingsList,
  optionText,
  planAnswer,
  valueIsChance,
} from '@shared/games/kill-team/plan/answer';
import type { PlanResult } from '@shared/games/kill-team/plan/result';
import type { Plan, Played } from '@shared/games/kill-team/plan/schema';
import { showChance, showNumber, SIGNED } from '@shared/tables/numbers';
import { listTable } from '@shared/tables/text-answer';
import DataTable from '../components/DataTable.vue';
import FigureTiles, { type Tile } from '../components/FigureTiles.vue';
import PublishButton from '../publish/PublishButton.vue';
import NextStep from './NextStep.vue';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth'];
const NOTABLE_RISK = 0.05;
const props = defineProps<{ plan: Plan; result: PlanResult; busy: boolean }>();
const emit = defineEmits<{ play: [played: Played] }>();

const chance = computed(() => valueIsChance(props.plan));
const tiles = computed((): Tile[] => {
  const { attackers, targets } = props.plan;
  const { killChances, deathChances, targetWounds, attackerWounds } = props.result;
  const left = (now: number, wounds: number): string => (now ? `${now} of ${wounds} wounds` : 'dead');
  return [
    ...targets.map(({ name, wounds }) => ({
      label: `Kill ${name}`,
      text: showChance(killChances[name]),
      note: left(targetWounds[name], wounds),
      best: true,
    })),
    ...attackers.map(({ name, wounds }) => ({
      label: `Lose ${name}`,
      text: showChance(deathChances[name]),
      note: left(attackerWounds[name], wounds),
    })),
  ];
});
const pointTiles = computed(() =>
  props.result.pointWorths.map((gain, i): Tile => ({
    label: `${ORDINALS[i]} CP adds`,
    text: showNumber(gain, { chance: chance.value, signed: SIGNED }),
    note: chance.value ? 'kill chance' : 'value',
  })),
);
const risked = computed(() =>
  props.plan.attackers
    .filter(
      ({ name, worth }) =>
        !worth && props.result.attackerWounds[name] && props.result.deathChances[name] >= NOTABLE_RISK,
    )
    .map(({ name }) => name),
);
const lines = computed(() => branchLines(props.plan, props.result));
const openings = computed(() => listTable(openingsList(props.plan, props.result)));
</script>

<template>
  <div class="stack view" :aria-busy="busy">
    <section class="card" aria-label="Odds">
      <FigureTiles :tiles="result.next ? [...tiles, ...pointTiles] : tiles" />
      <p v-if="risked.length" class="small muted">
        The plan risks {{ listed(risked) }} freely. Give an attacker a worth to make losing it count.
      </p>
      <p v-if="result.notes.length" class="caution">
        Not modelled, so left out of these figures: {{ listed(result.notes) }}.
      </p>
    </section>
    <section class="card" aria-label="The plan">
      <div class="row">
        <h2 class="grow">{{ !result.next ? 'The end' : plan.played?.length ? 'Next' : 'Best opening' }}</h2>
        <PublishButton :source="{ kind: 'plan', plan }" :known="() => planAnswer(plan, result)" quote />
        <PublishButton
          v-if="result.openings.length"
          :source="{ kind: 'plan', plan }"
          :known="() => planAnswer(plan, result)"
        />
      </div>
      <p class="next" data-next>{{ result.next ? `${optionText(plan, result.next)}.` : endingText(plan, result) }}</p>
      <ul v-if="lines.length" class="lines">
        <li v-for="line in lines" :key="line">{{ line }}</li>
      </ul>
      <NextStep
        v-if="result.next || result.openings.length"
        :plan="plan"
        :result="result"
        :busy="busy"
        @play="emit('play', $event)"
      />
    </section>
    <section v-if="result.openings.length" class="card" aria-label="Openings">
      <h2>{{ plan.played?.length ? 'What each next attack costs' : 'What each opening costs' }}</h2>
      <DataTable :table="openings" />
      <p class="small muted">
        Each is followed by best play on both sides.
        <template v-if="!chance">Value is the worth of the targets killed, less that of the attackers lost.</template>
      </p>
    </section>
  </div>
</template>

<style scoped>
.view {
  gap: 12px;
}
.next {
  color: var(--accent);
  font-size: 17px;
  font-weight: 650;
  overflow-wrap: anywhere;
}
.lines {
  display: grid;
  gap: 3px;
  overflow-wrap: anywhere;
}
</style>
