<script setup lang="ts">
import { computed } from 'vue';
import { ROLL_TITLES } from '@shared/games/kill-team/coach/dice';
import { EXAMPLES } from '@shared/games/kill-team/coach/examples';
import type { Roll } from '@shared/games/kill-team/coach/schema';
import type { KillTeamScenario } from '@shared/games/kill-team/schema';
import { useLive } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import MeleeCard from './MeleeCard.vue';
import RollCard from './RollCard.vue';
import ShotCard from './ShotCard.vue';
import { adviseOn, cleared, useDice } from './table';

const props = defineProps<{ scenario: KillTeamScenario }>();
const emit = defineEmits<{ example: [scenario: KillTeamScenario] }>();

const { table, canUndo, lay, undo } = useDice(() => props.scenario);
const { shown, error } = useLive(() => ({ scenario: props.scenario, ...table.value }), adviseOn);
const current = computed(() =>
  shown.value?.input.scenario.action === props.scenario.action ? shown.value.value : undefined,
);

function setAttacker(attacker: Roll): void {
  const { defender } = table.value;
  // New hits can change how many saves there are to roll.
  table.value = { attacker, defender: props.scenario.action === 'shoot' ? { faces: [] } : { ...defender, line: 0 } };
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
  <div class="coach stack">
    <div class="row">
      <p class="grow muted">
        Enter the dice you rolled. Each option shows what it is worth with best play from there on.
        <template v-if="(scenario.rounds ?? 1) > 1">The coach plays the first round.</template>
      </p>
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
    <p v-if="error" class="problem" role="alert">{{ error }}. Change the scenario or clear the dice.</p>
    <template v-else-if="current">
      <p v-if="current.advice.groundRules.length" class="caution">{{ current.advice.groundRules.join(' ') }}</p>
      <p v-if="current.rerollsLeftOut" class="caution">
        These rules do not allow the re-rolls that you entered, so they are left out.
      </p>
      <RollCard
        :title="ROLL_TITLES[scenario.action][0]"
        :advice="current.advice.attacker"
        :advised="current.question.attacker"
        :model-value="table.attacker"
        @update:model-value="setAttacker"
      />
      <RollCard
        v-if="current.advice.defender"
        :title="ROLL_TITLES[scenario.action][1]"
        :advice="current.advice.defender"
        :advised="current.question.defender"
        :model-value="table.defender"
        @update:model-value="table = { attacker: table.attacker, defender: $event }"
      />
      <p v-else class="muted">{{ ROLL_TITLES[scenario.action][1] }} come next, once the dice above are settled.</p>
      <ShotCard v-if="current.advice.shot" :shot="current.advice.shot" />
      <MeleeCard
        v-if="current.advice.melee"
        :melee="current.advice.melee"
        :picks="current.question.picks ?? []"
        @play="table = { ...table, picks: $event }"
      />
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
</style>
