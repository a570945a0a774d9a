<script setup lang="ts">
import { STATES } from '@shared/games/kill-team/effects/conditions';
import { computed } from 'vue';
import { conditionWords, timesWords } from '@shared/games/kill-team/effects/words';
import { ROLES, type Condition, type Edit, type Effect, type Role } from '@shared/games/kill-team/effects/edits';
import { freedomOf } from '@shared/games/kill-team/effects/problems';
import { LIMITS } from '@shared/base/limits';
import { range } from '@shared/base/lists';
import ChoiceBar from '../components/ChoiceBar.vue';
import EditWords from './EditWords.vue';
import WordMenu from './WordMenu.vue';

const effect = defineModel<Effect>({ required: true });
const set = (change: Partial<Effect>): void => void (effect.value = { ...effect.value, ...change });

const KINDS: Record<string, [name: string, first: Edit]> = {
  dice: ['A die', { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal' }],
  reroll: ['Re-rolls', { kind: 'reroll', right: 'one' }],
  rule: ['A rule', { kind: 'rule', op: 'grant', rule: 'balanced', value: 1 }],
  stat: ['A stat', { kind: 'stat', stat: 'hit', by: 1 }],
  damage: ['Damage', { kind: 'damage', op: 'reduce', die: 'any', amount: 1 }],
  move: ['Fight moves', { kind: 'move', move: 'block-two' }],
};
const kinds = Object.keys(KINDS) as Edit['kind'][];
const freedom = computed(() => freedomOf(effect.value));

/** What the new edit cannot have is dropped with it. */
function setEdit(edit: Edit): void {
  const { optional, counted } = freedomOf({ edit });
  const fresh = edit.kind !== effect.value.edit.kind;
  set({
    edit,
    optional: optional ?? (fresh ? counted : effect.value.optional),
    uses: !counted ? undefined : fresh || edit.kind === 'reroll' ? (effect.value.uses ?? 1) : effect.value.uses,
  });
}

type Test = 'own' | 'enemy' | keyof typeof STATES | undefined;
const named = computed(() =>
  effect.value.condition && 'switch' in effect.value.condition ? effect.value.condition : undefined,
);
const test = computed((): Test =>
  named.value
    ? (named.value.of ?? 'own')
    : (effect.value.condition as Extract<Condition, { state: string }> | undefined)?.state,
);
const TESTS = {
  own: 'if you are',
  enemy: 'if the enemy is',
  ...Object.fromEntries(Object.entries(STATES).map(([state, test]) => [state, `if ${conditionWords(test)}`])),
};

function setTest(next: Test): void {
  set({
    condition:
      next === 'own' || next === 'enemy'
        ? { switch: named.value?.switch ?? 'within 6"', of: next }
        : next && { state: next },
  });
}

const toggle = (role: Role): void =>
  set({ when: ROLES.filter((each) => effect.value.when.includes(each) !== (each === role)) });
</script>

<template>
  <ChoiceBar
    :model-value="effect.edit.kind"
    label="What it edits"
    :options="kinds"
    :names="Object.fromEntries(kinds.map((kind) => [kind, KINDS[kind][0]]))"
    @update:model-value="setEdit(KINDS[$event][1])"
  />
  <div class="row sentence">
    When
    <button
      v-for="role in ROLES"
      :key="role"
      class="pill"
      :aria-pressed="effect.when.includes(role)"
      @click="toggle(role)"
    >
      {{ role }}
    </button>
    <WordMenu :model-value="test" label="Condition" none="always" :words="TESTS" @update:model-value="setTest" />
    <input
      v-if="named"
      type="text"
      aria-label="Switch name"
      maxlength="40"
      title="This becomes a switch in forms, sweeps and matchups"
      :value="named.switch"
      @input="set({ condition: { ...named, switch: ($event.target as HTMLInputElement).value } })"
    />
  </div>
  <div class="row sentence">
    <WordMenu
      v-if="freedom.optional === undefined"
      :model-value="Boolean(effect.optional)"
      label="Choice"
      :words="[
        [true, 'you can'],
        [false, 'you must'],
      ]"
      @update:model-value="set({ optional: $event })"
    />
    <template v-else>{{ freedom.optional ? 'you can' : 'you' }}</template>
    <EditWords :model-value="effect.edit" @update:model-value="setEdit" />
    <WordMenu
      v-if="freedom.counted"
      :model-value="effect.uses"
      label="Uses"
      :none="effect.edit.kind === 'reroll' ? undefined : 'any number of times'"
      :words="range(1, LIMITS.attackDice).map((n) => [n, timesWords(n)] as const)"
      @update:model-value="set({ uses: $event })"
    />
  </div>
</template>

<style scoped>
.sentence {
  gap: 5px;
  font-size: 14px;
}
</style>
