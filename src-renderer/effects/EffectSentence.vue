<script setup lang="ts">
import { computed } from 'vue';
import { timesWords } from '@shared/games/kill-team/effects/words';
import { ROLES, type Edit, type Effect, type Role, type Whose } from '@shared/games/kill-team/effects/edits';
import { freedomOf } from '@shared/games/kill-team/effects/problems';
import { MELEE } from '@shared/games/kill-team/rules/rule';
import { LIMITS } from '@shared/base/limits';
import { range } from '@shared/base/lists';
import ChoiceBar from '../components/ChoiceBar.vue';
import ConditionWords from './ConditionWords.vue';
import { EDIT_KINDS } from './edit-menus';
import EditWords from './EditWords.vue';
import WordMenu from './WordMenu.vue';

const effect = defineModel<Effect>({ required: true });
const set = (change: Partial<Effect>): void => void (effect.value = { ...effect.value, ...change });

const kinds = Object.keys(EDIT_KINDS) as Edit['kind'][];
const freedom = computed(() => freedomOf(effect.value));

/** A new kind of edit that only some roles can make starts with those. */
function rolesFor({ kind }: Edit): Role[] {
  if (kind === 'enemy-dice') return ['shot'];
  return kind === 'inflict' || kind === 'move' ? [...MELEE] : effect.value.when;
}

/** What the new edit cannot have is dropped with it. */
function setEdit(edit: Edit): void {
  const { optional, counted } = freedomOf({ edit });
  const fresh = edit.kind !== effect.value.edit.kind;
  set({
    edit,
    when: fresh ? rolesFor(edit) : effect.value.when,
    per: counted && !fresh ? effect.value.per : undefined,
    optional: optional ?? (fresh ? counted : effect.value.optional),
    uses: !counted ? undefined : fresh || edit.kind === 'reroll' ? (effect.value.uses ?? 1) : effect.value.uses,
  });
}

const PER = [
  ['own', 'once for each token that you have, of'],
  ['enemy', 'once for each token that the enemy has, of'],
] as const;
const setPer = (of: Whose | undefined): void => set({ per: of && { token: 'grudge', ...effect.value.per, of } });

const toggle = (role: Role): void =>
  set({ when: ROLES.filter((each) => effect.value.when.includes(each) !== (each === role)) });
</script>

<template>
  <ChoiceBar
    :model-value="effect.edit.kind"
    label="What it edits"
    :options="kinds"
    :names="Object.fromEntries(kinds.map((kind) => [kind, EDIT_KINDS[kind][0]]))"
    @update:model-value="setEdit(EDIT_KINDS[$event][1])"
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
  </div>
  <ConditionWords :model-value="effect.condition" @update:model-value="set({ condition: $event })" />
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
    <WordMenu
      v-if="freedom.counted"
      :model-value="effect.per && (effect.per.of ?? 'own')"
      label="Tokens"
      none="with or without tokens"
      :words="[...PER]"
      @update:model-value="setPer"
    />
    <template v-if="effect.per">
      <input
        type="text"
        aria-label="Token name"
        maxlength="40"
        :value="effect.per.token"
        @input="set({ per: { ...effect.per, token: ($event.target as HTMLInputElement).value } })"
      />
      <WordMenu
        v-if="effect.edit.kind === 'dice'"
        :model-value="effect.per.sixes || undefined"
        label="Sixes"
        none="and no more"
        :words="[[true, 'and for each 6 that you roll']]"
        @update:model-value="set({ per: { ...effect.per, sixes: $event } })"
      />
    </template>
  </div>
</template>

<style scoped>
.sentence {
  gap: 5px;
  font-size: 14px;
}
</style>
