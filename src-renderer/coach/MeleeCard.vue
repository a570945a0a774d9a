<script setup lang="ts">
import { computed } from 'vue';
import { diceOf } from '@shared/games/kill-team/coach/dice';
import type { Column } from '@shared/games/kill-team/coach/judge';
import { FIGHT_COLUMNS, FIGHTERS, type Melee } from '@shared/games/kill-team/coach/melee';
import DiceRow from './DiceRow.vue';
import OptionTable from './OptionTable.vue';

const props = defineProps<{ melee: Melee; picks: number[]; columns?: Column[] }>();
defineEmits<{ play: [picks: number[]] }>();

const ending = computed(() => {
  const [attacker, defender] = props.melee.fighters.map(({ wounds }) => wounds > 0);
  if (attacker === defender) return attacker ? 'Both survive.' : 'Both are incapacitated.';
  return `The ${attacker ? 'defender' : 'attacker'} is incapacitated.`;
});
</script>

<template>
  <section class="card" aria-label="Strike or block">
    <div class="row">
      <h2 class="grow">Strike or block</h2>
      <button type="button" :disabled="!picks.length" @click="$emit('play', picks.slice(0, -1))">Undo</button>
      <button type="button" :disabled="!picks.length" @click="$emit('play', [])">Restart</button>
    </div>
    <div class="fighters">
      <div
        v-for="({ crits, normals, wounds, startingWounds }, who) in melee.fighters"
        :key="who"
        :class="{ due: who === melee.prompt?.who }"
      >
        <p>
          <strong>{{ FIGHTERS[who] }}</strong> {{ wounds }} of {{ startingWounds }} wounds
        </p>
        <DiceRow
          v-if="crits + normals"
          :label="`${FIGHTERS[who]}'s unresolved dice`"
          :dice="[...diceOf(crits, { result: 'crit' }), ...diceOf(normals, { result: 'normal' })]"
        />
        <p v-else class="muted">No dice left</p>
      </div>
    </div>
    <p class="lead" role="status">{{ melee.prompt?.title ?? `The fight is over. ${ending}` }}</p>
    <template v-if="melee.prompt">
      <OptionTable
        label="Pick one"
        :columns="columns ?? FIGHT_COLUMNS"
        :options="melee.prompt.options"
        @pick="$emit('play', [...picks, $event])"
      />
      <p class="small muted">
        <slot :whose="FIGHTERS[melee.prompt.who].toLowerCase()">
          Figures are the {{ FIGHTERS[melee.prompt.who].toLowerCase() }}'s, for the whole round, with each playing its
          stance from here.
        </slot>
      </p>
    </template>
    <ol v-if="melee.log.length" aria-label="Moves so far">
      <li v-for="(line, i) in melee.log" :key="i">{{ line }}</li>
    </ol>
  </section>
</template>

<style scoped>
.fighters {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
}
.fighters > div {
  min-height: 98px;
  padding: 6px 10px;
  border: 2px solid transparent;
  border-radius: 8px;
  background: var(--inset);
}
.fighters > .due {
  border-color: var(--accent);
}
</style>
