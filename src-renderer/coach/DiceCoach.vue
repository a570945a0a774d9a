<script setup lang="ts">
import { computed, reactive, watch } from 'vue';
import { ROLL_TITLES } from '@shared/coach/dice';
import { EXAMPLES } from '@shared/coach/examples';
import type { CoachQuestion, Roll } from '@shared/coach/schema';
import type { KillTeamScenario } from '@shared/kill-team/schema';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import MeleeCard from './MeleeCard.vue';
import RollCard from './RollCard.vue';
import ShotCard from './ShotCard.vue';

type Table = Omit<CoachQuestion, 'scenario'>;

const props = defineProps<{ scenario: KillTeamScenario }>();
const emit = defineEmits<{ example: [scenario: KillTeamScenario] }>();

const cleared = (): Table => ({ attacker: { faces: [] }, defender: { faces: [] } });
const tables = reactive({ shoot: cleared(), fight: cleared() });
const table = computed({
  get: () => tables[props.scenario.action],
  set: (next) => (tables[props.scenario.action] = next),
});

/** The dice stay on the table when the rules change, but the choices made under the old rules may not be legal. */
const asRolled = ({ unrolled, faces, hand }: Roll): Roll => ({ unrolled, faces, hand });
watch(
  () => JSON.stringify(props.scenario),
  () => (table.value = { attacker: asRolled(table.value.attacker), defender: asRolled(table.value.defender) }),
);

const { shown, error } = useAnswer('coach', () => ({ scenario: props.scenario, ...table.value }));
const current = computed(() =>
  shown.value?.input.scenario.action === props.scenario.action ? shown.value : undefined,
);

function setAttacker(attacker: Roll): void {
  const { defender } = table.value;
  // New hits can change how many saves there are to roll.
  table.value = { attacker, defender: props.scenario.action === 'shoot' ? { faces: [] } : { ...defender, line: 0 } };
}

function openExample(event: Event): void {
  const menu = event.target as HTMLSelectElement;
  const example = structuredClone(EXAMPLES[Number(menu.value)]);
  tables.shoot = { attacker: example.attacker, defender: example.defender };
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
      <button type="button" @click="table = cleared()">Clear dice</button>
      <PublishButton :source="{ kind: 'coach', scenario, ...table }" short />
    </div>
    <p v-if="error" class="problem" role="alert">{{ error }}. Change the scenario or clear the dice.</p>
    <template v-else-if="current">
      <p v-if="current.value.groundRules.length" class="caution">{{ current.value.groundRules.join(' ') }}</p>
      <RollCard
        :title="ROLL_TITLES[scenario.action][0]"
        :advice="current.value.attacker"
        :advised="current.input.attacker"
        :model-value="table.attacker"
        @update:model-value="setAttacker"
      />
      <RollCard
        v-if="current.value.defender"
        :title="ROLL_TITLES[scenario.action][1]"
        :advice="current.value.defender"
        :advised="current.input.defender"
        :model-value="table.defender"
        @update:model-value="table = { attacker: table.attacker, defender: $event }"
      />
      <p v-else class="muted">{{ ROLL_TITLES[scenario.action][1] }} come next, once the dice above are settled.</p>
      <ShotCard v-if="current.value.shot" :shot="current.value.shot" />
      <MeleeCard
        v-if="current.value.melee"
        :melee="current.value.melee"
        :picks="current.input.picks ?? []"
        @play="table.picks = $event"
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
