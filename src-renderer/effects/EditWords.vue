<script setup lang="ts">
import { computed } from 'vue';
import { dieWords, WORDS } from '@shared/games/kill-team/effects/words';
import {
  EDITABLE_STATS,
  MOVES,
  type DamageEdit,
  type Edit,
  type RuleEdit,
} from '@shared/games/kill-team/effects/edits';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { range } from '@shared/base/lists';
import { showValue, valuesOf } from '@shared/model/values';
import WordMenu from './WordMenu.vue';

const edit = defineModel<Edit>({ required: true });
const set = (change: object): void => void (edit.value = { ...edit.value, ...change });
const numbers = (from: number, to: number, words: (n: number) => string): [number, string][] =>
  range(from, to).map((n) => [n, words(n)]);

const RULES = killTeamRules.list
  .filter(({ inert }) => !inert)
  .map(({ key, name }) => [key, name] as const)
  .sort((a, b) => a[1].localeCompare(b[1]));
const valuesFor = (key: string): [number | string | boolean, string][] => {
  const spec = killTeamRules.byKey.get(key)!.value;
  return spec.kind === 'flag'
    ? []
    : valuesOf(spec)
        .filter(Boolean)
        .map((value) => [value as number, showValue(spec, value)]);
};
const ruleValues = computed(() =>
  edit.value.kind === 'rule' && edit.value.op === 'grant' ? valuesFor(edit.value.rule) : [],
);

/** Only a grant has a value. A roll starts at 5+, the commonest. */
function setRule(change: Partial<RuleEdit>): void {
  const { op, rule } = { ...(edit.value as RuleEdit), ...change };
  const first = killTeamRules.byKey.get(rule)!.value.kind === 'roll' ? 5 : valuesFor(rule)[0]?.[0];
  set({ op, rule, value: op === 'grant' ? first : undefined });
}

const AMOUNTS: Partial<Record<DamageEdit['op'], (n: number) => string>> = {
  add: (n) => `(+${n})`,
  'roll-off': (n) => `(rolling at +${n})`,
  reduce: (n) => `by ${n}`,
  cap: (n) => `at ${n}`,
};
const setOp = (op: DamageEdit['op']): void =>
  set({ op, amount: AMOUNTS[op] && (op === 'cap' ? 3 : 1), minimum: undefined });
</script>

<template>
  <template v-if="edit.kind === 'rule'">
    <WordMenu
      :model-value="edit.op"
      label="What happens to the rule"
      :words="{ grant: 'add to', ignore: 'ignore, among', weaken: 'weaken by 1, among' }"
      @update:model-value="setRule({ op: $event })"
    />
    <WordMenu
      :model-value="edit.whose ?? 'own'"
      label="Whose rule"
      :words="{ own: 'your rules', enemy: 'the enemy’s rules' }"
      @update:model-value="set({ whose: $event })"
    />
    <WordMenu :model-value="edit.rule" label="Rule" :words="RULES" @update:model-value="setRule({ rule: $event })" />
    <WordMenu
      v-if="ruleValues.length"
      :model-value="edit.value as number"
      label="Rule value"
      :words="ruleValues"
      @update:model-value="set({ value: $event })"
    />
  </template>
  <template v-else-if="edit.kind === 'stat'">
    <WordMenu
      :model-value="Math.sign(edit.by!)"
      label="Direction"
      :words="[
        [1, 'improve'],
        [-1, 'worsen'],
      ]"
      @update:model-value="set({ by: $event! * Math.abs(edit.by!) })"
    />
    <WordMenu
      :model-value="edit.whose ?? 'own'"
      label="Whose stat"
      :words="{ own: 'your', enemy: 'the enemy’s' }"
      @update:model-value="set({ whose: $event })"
    />
    <WordMenu
      :model-value="edit.stat"
      label="Stat"
      :words="EDITABLE_STATS"
      @update:model-value="set({ stat: $event })"
    />
    <WordMenu
      :model-value="Math.abs(edit.by!)"
      label="By"
      :words="numbers(1, 6, (n) => `by ${n}`)"
      @update:model-value="set({ by: $event! * Math.sign(edit.by!) })"
    />
  </template>
  <WordMenu
    v-else-if="edit.kind === 'reroll'"
    :model-value="edit.right"
    label="Re-roll"
    :words="WORDS.right"
    @update:model-value="set({ right: $event })"
  />
  <template v-else-if="edit.kind === 'dice'">
    <WordMenu
      :model-value="edit.wording"
      label="Wording"
      :words="{ retain: 'retain', change: 'change' }"
      @update:model-value="set({ wording: $event })"
    />
    <WordMenu
      :model-value="edit.from"
      label="Die"
      :words="WORDS.from"
      @update:model-value="set({ from: $event, to: $event === 'normal' || $event === 'either' ? 'crit' : 'normal' })"
    />
    {{ edit.wording === 'retain' ? 'as' : 'to' }}
    <template v-if="edit.from === 'either'">one step better</template>
    <WordMenu
      v-else
      :model-value="edit.to"
      label="Result"
      :words="WORDS.to"
      @update:model-value="set({ to: $event })"
    />
    <WordMenu
      :model-value="edit.discard"
      label="Cost"
      none="at no cost"
      :words="WORDS.discard"
      @update:model-value="set({ discard: $event })"
    />
    <WordMenu
      :model-value="edit.needs"
      label="Needs"
      none="whatever you hold"
      :words="WORDS.needs"
      @update:model-value="set({ needs: $event })"
    />
    <WordMenu
      :model-value="edit.ones || undefined"
      label="Faces"
      none="any face"
      :words="[[true, 'fails must show 1']]"
      @update:model-value="set({ ones: $event })"
    />
  </template>
  <template v-else-if="edit.kind === 'damage'">
    <WordMenu :model-value="edit.op" label="Damage edit" :words="WORDS.damage" @update:model-value="setOp($event!)" />
    <WordMenu
      :model-value="edit.die"
      label="Die"
      :words="{ any: dieWords(edit, 'any'), normal: dieWords(edit, 'normal'), crit: dieWords(edit, 'crit') }"
      @update:model-value="set({ die: $event })"
    />
    <WordMenu
      v-if="AMOUNTS[edit.op]"
      :model-value="edit.amount ?? 0"
      label="Amount"
      :words="numbers(edit.op === 'roll-off' ? 0 : 1, 20, AMOUNTS[edit.op]!)"
      @update:model-value="set({ amount: $event })"
    />
    <WordMenu
      v-if="edit.op === 'reduce' || edit.op === 'halve'"
      :model-value="edit.minimum || undefined"
      label="Least"
      none="with no floor"
      :words="numbers(1, 20, (n) => `to no less than ${n}`)"
      @update:model-value="set({ minimum: $event })"
    />
    <WordMenu
      :model-value="edit.from || undefined"
      label="Threshold"
      none="whatever it deals"
      :words="numbers(1, 20, (n) => `if it deals ${n} or more`)"
      @update:model-value="set({ from: $event })"
    />
    <WordMenu
      :model-value="edit.roll"
      label="Roll"
      none="with no roll"
      :words="numbers(2, 6, (n) => `on a ${n}+`)"
      @update:model-value="set({ roll: $event })"
    />
  </template>
  <WordMenu
    v-else-if="edit.kind === 'move'"
    :model-value="edit.move"
    label="Move"
    :words="MOVES"
    @update:model-value="set({ move: $event })"
  />
</template>
