<script setup lang="ts">
import { computed } from 'vue';
import { EXAMPLES } from '@shared/games/kill-team/coach/examples';
import type { Roll, Turn } from '@shared/games/kill-team/coach/schema';
import type { KillTeamScenario } from '@shared/games/kill-team/schema';
import { same } from '@shared/model/merge';
import { useLive } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import AdviceCards from './AdviceCards.vue';
import TurnsCard from './TurnsCard.vue';
import { adviseOn, cleared, useDice } from './table';

const props = defineProps<{ scenario: KillTeamScenario }>();
const emit = defineEmits<{ example: [scenario: KillTeamScenario] }>();

const { table, canUndo, lay, undo } = useDice(() => props.scenario);
const { shown, error, busy } = useLive(() => ({ scenario: props.scenario, ...table.value }), adviseOn);
const current = computed(() =>
  shown.value?.input.scenario.action === props.scenario.action ? shown.value.value : undefined,
);

/** Turns to re-roll are of the dice that were on the table, and outlive only a change of line. */
const turnsAfter = (was: Roll, now: Roll): Turn[] | undefined =>
  same({ ...was, line: 0 }, { ...now, line: 0 }) ? table.value.turns : undefined;

function setAttacker(attacker: Roll): void {
  const { defender, round } = table.value;
  // New hits can change how many saves there are to roll.
  const reply = props.scenario.action === 'shoot' ? { faces: [] } : { ...defender, line: 0 };
  table.value = { attacker, defender: reply, round, turns: turnsAfter(table.value.attacker, attacker) };
}

function setDefender(defender: Roll): void {
  const { attacker, round } = table.value;
  table.value = { attacker, defender, round, turns: turnsAfter(table.value.defender, defender) };
}

function setTurns(turns: Turn[]): void {
  const { attacker, defender, round } = table.value;
  table.value = {
    attacker: { ...attacker, line: undefined },
    defender: { ...defender, line: undefined },
    round,
    turns,
  };
}

function openExample(event: Event): void {
  const menu = event.target as HTMLSelectElement;
  const example = structuredClone(EXAMPLES[Number(menu.value)]);
  lay({ scenario: example.scenario, attacker: example.attacker, defender: example.defender });
  emit('example', example.scenario);
  menu.value = '';
}
</script>

<template>
  <div class="coach stack" :aria-busy="busy">
    <div class="row">
      <p class="hint muted">
        Enter the dice you rolled. Each option shows what it is worth with best play from there on.
        <template v-if="scenario.action === 'shoot' && (scenario.rounds ?? 1) > 1"
          >The coach plays the first round.</template
        >
      </p>
      <div class="row">
        <select aria-label="Examples" @change="openExample">
          <option value="" selected hidden>Examples</option>
          <option v-for="({ title }, i) in EXAMPLES" :key="title" :value="i">{{ title }}</option>
        </select>
        <button type="button" :disabled="!canUndo" @click="undo">Undo dice</button>
        <button type="button" @click="table = cleared()">Clear dice</button>
        <PublishButton
          :source="{ kind: 'coach', scenario, ...(current?.rerollsLeftOut ? current.question : table) }"
          short
        />
      </div>
    </div>
    <p v-if="error" class="problem" role="alert">{{ error }}. Change the scenario or clear the dice.</p>
    <template v-else-if="current">
      <AdviceCards
        :action="scenario.action"
        :advice="current.advice"
        :entered="table"
        :advised="current.question"
        @attacker="setAttacker"
        @defender="setDefender"
        @play="table = { ...table, picks: $event }"
      >
        <template #cautions>
          <p v-if="current.rerollsLeftOut" class="caution">
            These rules do not allow the re-rolls that you entered, so they are left out.
          </p>
        </template>
        <template #turns>
          <TurnsCard
            v-if="current.advice.turns?.prompt || current.advice.turns?.log.length"
            :turns="current.advice.turns!"
            :taken="current.question.turns ?? []"
            @play="setTurns"
          />
        </template>
      </AdviceCards>
      <p v-if="current.advice.nextRound">
        <button type="button" @click="table = { ...cleared(), round: current.advice.nextRound }">
          Fight round {{ current.advice.nextRound.number }} with the wounds left
        </button>
      </p>
    </template>
  </div>
</template>

<style scoped>
.coach {
  gap: 12px;
}
select {
  width: 110px;
}
.hint {
  flex: 1 1 320px;
}
</style>
