<script setup lang="ts">
import { plural } from '@shared/base/words';
import { unitNames } from '@shared/games/warhammer-40k/questions/pairs';
import type { Targets } from '@shared/games/warhammer-40k/questions/schema';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import SelectField from '../components/SelectField.vue';
import RosterSelect from '../matchups/RosterSelect.vue';
import AttackForm from './AttackForm.vue';

type Side = keyof typeof SIDES;
const SIDES = { mine: 'My army', theirs: 'Their army' } as const;
const GOALS = [
  ['points', 'Most points destroyed'],
  ['wipes', 'Most points in units wiped out'],
] as const;
defineProps<{ hidden?: string[] }>();
const asked = defineModel<Targets>({ required: true });

const outOf = (side: Side): string[] => asked.value.without[side] ?? [];

function inPlay(side: Side): string {
  const names = unitNames(asked.value[side]);
  return `${names.filter((name) => !outOf(side).includes(name)).length} of ${plural(names.length, 'unit')} in play`;
}

function setSide(side: Side, army: Army, out: string[]): void {
  asked.value = { ...asked.value, [side]: army, without: { ...asked.value.without, [side]: out } };
}

function toggle(side: Side, name: string): void {
  const out = outOf(side);
  setSide(side, asked.value[side], out.includes(name) ? out.filter((other) => other !== name) : [...out, name]);
}

function swap(): void {
  const { mine, theirs, without } = asked.value;
  asked.value = { ...asked.value, mine: theirs, theirs: mine, without: { mine: without.theirs, theirs: without.mine } };
}
</script>

<template>
  <AttackForm v-model="asked" :attackers="[asked.mine]" :defenders="[asked.theirs]" :hidden="hidden">
    <template v-for="(label, side) in SIDES" :key="side">
      <RosterSelect
        :model-value="[asked[side]]"
        :label="label"
        single
        @update:model-value="setSide(side, $event[0] as Army, [])"
      />
      <details>
        <summary class="small muted">{{ inPlay(side) }}</summary>
        <div class="row tight" role="group" :aria-label="`${label}: units in play`">
          <button
            v-for="name in unitNames(asked[side])"
            :key="name"
            class="pill"
            title="Turn off a unit that is dead or out of range"
            :aria-pressed="!outOf(side).includes(name)"
            @click="toggle(side, name)"
          >
            {{ name }}
          </button>
        </div>
      </details>
    </template>
    <div class="row fields">
      <SelectField
        class="grow"
        :model-value="asked.goal"
        label="Aim for"
        :options="GOALS"
        @update:model-value="asked = { ...asked, goal: $event }"
      />
      <button @click="swap">Swap sides</button>
    </div>
  </AttackForm>
</template>

<style scoped>
[role='group'] {
  margin-top: 4px;
}
.pill {
  max-width: 100%;
  white-space: normal;
  text-align: left;
}
</style>
