<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { choicesOf, type Field } from '@shared/model/field';
import { readTyped } from '@shared/model/typed-value';
import { allowedText, showValue, type Value } from '@shared/model/values';
import { useApp } from '../shared-stores/app';

const props = defineProps<{ field: Field; label: string; value: unknown }>();
const emit = defineEmits<{ set: [value: Value | undefined]; problem: [message: string] }>();

const SETTLE_MS = 300;
const app = useApp();
const spec = computed(() => props.field.spec);
const current = computed(() => {
  const value = props.value ?? props.field.fallback;
  if (spec.value.kind === 'count') return Array.isArray(value) ? value.reduce((a, b) => a + b, 0) : Number(value);
  return value === 0 && props.field.fallback === false ? false : value;
});
const isMenu = computed(
  () =>
    spec.value.kind === 'roll' ||
    spec.value.kind === 'choice' ||
    (spec.value.kind === 'count' && props.field.rule !== undefined),
);
const choices = computed(() => choicesOf(props.field));
const set = (value: Value): void => emit('set', value === props.field.fallback ? undefined : value);

/** What was typed stays in the box while it is not allowed, and the scenario keeps its last good value. */
const refused = ref<string>();
/** Half-typed text, which must not be tidied away under the cursor. */
const typing = ref<string>();
watch(current, () => refuse(undefined));
const text = computed(
  () =>
    typing.value ??
    refused.value ??
    (spec.value.kind === 'count' ? current.value : current.value ? showValue(spec.value, current.value) : ''),
);

const complaint = (typed: string): string =>
  `${props.field.label} is ${typed ? `“${typed}”` : 'empty'}; allowed: ${allowedText(spec.value)}${props.field.fallback === false ? ', or off' : ''}.`;

function refuse(typed: string | undefined): void {
  refused.value = typed;
  emit(
    'problem',
    typed === undefined ? '' : `${complaint(typed)} Until then it counts as ${showValue(spec.value, current.value)}.`,
  );
}

/** What held before this typing. The 1 on the way to a refused 13 is not what was meant. */
let before: { value: unknown; shown: string } | undefined;

function onType(event: Event): void {
  before ??= { value: props.value, shown: showValue(spec.value, current.value) };
  const typed = (event.target as HTMLInputElement).value;
  const value = readTyped(props.field, typed);
  const isCount = spec.value.kind === 'count';
  // The 2 that means AP -2 stays as typed until the box is left.
  typing.value = !isCount || (value !== undefined && value !== Number(typed)) ? typed : undefined;
  // "D" on the way to "D6" is no mistake yet.
  if (isCount) refuse(value === undefined ? typed.trim() : undefined);
  if (value !== undefined) set(value);
}

function onLeave(): void {
  const typed = (typing.value ?? refused.value)?.trim();
  if (before && typed !== undefined && readTyped(props.field, typed) === undefined) {
    emit('set', before.value as Value | undefined);
    app.fail(`${complaint(typed)} It stays ${before.shown}.`);
  }
  before = typing.value = undefined;
  // Not at once, or the message going would move the button that is being clicked.
  const left = refused.value;
  if (left !== undefined) setTimeout(() => refused.value === left && refuse(undefined), SETTLE_MS);
}
</script>

<template>
  <input
    v-if="spec.kind === 'flag'"
    type="checkbox"
    :aria-label="label"
    :checked="Boolean(current)"
    @change="set(!current)"
  />
  <select
    v-else-if="isMenu"
    :aria-label="label"
    :value="choices.indexOf(current as Value)"
    @change="set(choices[($event.target as HTMLSelectElement).selectedIndex])"
  >
    <option v-for="(choice, i) in choices" :key="i" :value="i">{{ showValue(spec, choice) }}</option>
  </select>
  <input
    v-else-if="spec.kind === 'count'"
    type="number"
    :min="spec.min"
    :max="spec.max"
    :aria-label="label"
    :aria-invalid="refused !== undefined"
    :value="text"
    @input="onType"
    @blur="onLeave"
  />
  <input
    v-else
    type="text"
    :placeholder="spec.kind === 'keywords' ? 'INFANTRY 4+' : field.fallback === false ? 'off' : undefined"
    :aria-label="label"
    :aria-invalid="refused !== undefined"
    :value="text"
    spellcheck="false"
    @input="onType"
    @keydown.enter="onLeave"
    @blur="onLeave"
  />
</template>
