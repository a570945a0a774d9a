<script setup lang="ts">
import { computed } from 'vue';
import { range } from '@shared/base/lists';
import {
  MOST_MORTAL_DICE,
  ONE_DIE_ROLLS,
  STAT_RANGES,
  type Edit,
  type OneDieRoll,
  type Side,
  type Stat,
} from '@shared/games/warhammer-40k/modifiers/schema';
import { STAT_NAMES } from '@shared/games/warhammer-40k/modifiers/words';
import { warhammerRules } from '@shared/games/warhammer-40k/rules';
import type { Field } from '@shared/model/field';
import { dice } from '@shared/model/values';
import WordMenu from '../effects/WordMenu.vue';
import ValueInput from '../forms/ValueInput.vue';
import { EDIT_KINDS, rulesFor, usualValue } from './drafts';

/** `onUnit` is true on an army's card, where dice can be counted by model. */
const props = defineProps<{ side: Side; onUnit?: boolean }>();
const edit = defineModel<Edit>({ required: true });
const set = (change: object): void => void (edit.value = { ...edit.value, ...change });

const numbers = (from: number, to: number, words: (n: number) => string): [number, string][] =>
  range(from, to).map((n) => [n, words(n)]);
const steps = (words: (by: number) => string): [number, string][] =>
  numbers(-20, 20, words)
    .filter(([by]) => by)
    .reverse();
const kinds = computed(() =>
  Object.entries(EDIT_KINDS).flatMap(([kind, first]) =>
    first[props.side] ? [[kind as Edit['kind'], first.name] as const] : [],
  ),
);

const granted = computed(() => (edit.value.kind === 'rules' ? Object.entries(edit.value.rules)[0] : undefined));
const ruleField = computed((): Field => {
  const rule = warhammerRules.byKey.get(granted.value![0])!;
  return {
    path: rule.key,
    label: rule.name,
    spec: rule.value.kind === 'count' ? { ...rule.value, min: 1 } : rule.value,
    rule,
  };
});
const grant = (key: string): void => set({ rules: { [key]: usualValue(warhammerRules.byKey.get(key)!) } });

const statValue = (stat: Stat, to: number): string =>
  stat === 'ap' ? String(-to || 0) : ['skill', 'save', 'invulnerable'].includes(stat) ? `${to}+` : String(to);

function setStat(stat: Stat, to: number): void {
  const [least, most] = STAT_RANGES[stat];
  set({ stat, to: to < least || to > most ? least : to });
}

function toggleRoll(rolls: OneDieRoll[], roll: OneDieRoll): void {
  const next = ONE_DIE_ROLLS.filter((each) => rolls.includes(each) !== (each === roll));
  if (next.length) set({ rolls: next });
}

const FACE: Field = { path: 'faces', label: 'Mortal wounds', spec: dice(0, 24), fallback: false };
</script>

<template>
  <WordMenu
    :model-value="edit.kind"
    label="Edit"
    :words="kinds"
    @update:model-value="edit = EDIT_KINDS[$event!][side]!"
  />
  <template v-if="granted">
    <WordMenu
      :model-value="granted[0]"
      label="Rule"
      :words="rulesFor(side).map(({ key, name }) => [key, name] as const)"
      @update:model-value="grant($event!)"
    />
    <ValueInput
      v-if="ruleField.spec.kind !== 'flag'"
      :key="granted[0]"
      :field="ruleField"
      label="Rule value"
      :value="granted[1]"
      @set="set({ rules: { [granted[0]]: $event } })"
    />
  </template>
  <template v-else-if="edit.kind === 'roll'">
    <WordMenu
      :model-value="edit.by"
      label="By"
      :words="steps((by) => (by > 0 ? `+${by}` : `${by}`))"
      @update:model-value="set({ by: $event })"
    />
    <WordMenu
      :model-value="edit.roll"
      label="Roll"
      :words="{ hit: 'to hit', wound: 'to wound', save: 'to save' }"
      @update:model-value="set({ roll: $event })"
    />
  </template>
  <template v-else-if="edit.kind === 'change'">
    <WordMenu :model-value="edit.stat" label="Stat" :words="STAT_NAMES" @update:model-value="set({ stat: $event })" />
    <WordMenu
      :model-value="edit.by"
      label="By"
      :words="steps((by) => `${Math.abs(by)} ${by > 0 ? 'better' : 'worse'}`)"
      @update:model-value="set({ by: $event })"
    />
  </template>
  <template v-else-if="edit.kind === 'set'">
    <WordMenu
      :model-value="edit.stat"
      label="Stat"
      :words="STAT_NAMES"
      @update:model-value="setStat($event!, edit.to)"
    />
    to
    <WordMenu
      :model-value="edit.to"
      label="To"
      :words="numbers(...STAT_RANGES[edit.stat], statValue.bind(null, edit.stat))"
      @update:model-value="set({ to: $event })"
    />
  </template>
  <template v-else-if="edit.kind === 'rerollOne'">
    from any of
    <button
      v-for="roll in ONE_DIE_ROLLS"
      :key="roll"
      class="pill"
      :aria-pressed="edit.rolls.includes(roll)"
      @click="toggleRoll(edit.rolls, roll)"
    >
      {{ roll }}
    </button>
  </template>
  <template v-else-if="edit.kind === 'mortalWounds'">
    <WordMenu
      :model-value="edit.dice ?? 1"
      label="Dice"
      :words="numbers(1, MOST_MORTAL_DICE, (n) => `on ${n}D6`)"
      @update:model-value="set({ dice: $event })"
    />
    <WordMenu
      v-if="onUnit || edit.perModel"
      :model-value="edit.perModel || undefined"
      label="For each model"
      none="in all"
      :words="[[true, 'for each model']]"
      @update:model-value="set({ perModel: $event })"
    />
    <WordMenu
      :model-value="edit.most"
      label="Most"
      none="with no limit"
      :words="numbers(1, 100, (n) => `at most ${n}`)"
      @update:model-value="set({ most: $event })"
    />
    <WordMenu
      :model-value="edit.after || undefined"
      label="When"
      none="before the weapons"
      :words="[[true, 'after the weapons']]"
      @update:model-value="set({ after: $event })"
    />
    <button class="pill" :aria-pressed="Boolean(edit.psychic)" @click="set({ psychic: !edit.psychic || undefined })">
      psychic
    </button>
    <div class="row faces">
      <label v-for="(amount, i) in edit.faces" :key="i" class="field">
        <span aria-hidden="true">On a {{ i + 1 }}</span>
        <ValueInput
          :field="FACE"
          :label="`Mortal wounds on a ${i + 1}`"
          :value="amount"
          placeholder="0"
          @set="set({ faces: edit.faces.with(i, ($event || 0) as number) })"
        />
      </label>
    </div>
  </template>
</template>

<style scoped>
.faces {
  order: 1;
  width: 100%;
}
.faces input {
  width: 64px;
}
</style>
