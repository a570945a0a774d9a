<script setup lang="ts">
import { computed, ref } from 'vue';
import { range } from '@shared/base/lists';
import type { Field } from '@shared/model/field';
import { showValue, type Value } from '@shared/model/values';
import type { Axis } from '@shared/analysis/sweep/sweep';
import ValueInput from '../forms/ValueInput.vue';

const props = defineProps<{ field: Field | undefined; title: string; choices: Value[] }>();
const axis = defineModel<Axis>({ required: true });
const emit = defineEmits<{ remove: []; problem: [message: string] }>();

const isDice = (value: unknown): boolean => typeof value === 'string';
const numbers = computed(() => axis.value.values.filter((value) => !isDice(value)).map(Number));
const ends = computed(() => [numbers.value[0] ?? 0, numbers.value.at(-1) ?? 0]);
/** The two ends of a long range are typed like any stat. */
const endField = computed((): Field | undefined => {
  const spec = props.field?.spec;
  if (!spec || !('min' in spec) || props.choices.filter((choice) => !isDice(choice)).length <= 13) return undefined;
  const { rule, eitherSign } = props.field;
  return { path: '', label: props.title, eitherSign, spec: { kind: 'count', min: rule ? 0 : spec.min, max: spec.max } };
});

const pills = computed(() => props.choices.filter((choice) => !endField.value || isDice(choice)));
/** 0 and false are both off. */
const keyOf = (value: unknown): string => JSON.stringify(value || 0);
const isOn = (choice: Value): boolean => axis.value.values.some((value) => keyOf(value) === keyOf(choice));

/** The ends as they were before this typing, since the 1 of 12 must not drag the other end along for good. */
const before = ref<number[]>();

function setEnd(end: number, value: number): void {
  const [a, b] = (before.value ??= ends.value).with(end, value);
  const span = end === 0 ? range(a, Math.max(a, b || a)) : range(Math.min(a || 0, b), b);
  axis.value = { path: axis.value.path, values: [...span, ...axis.value.values.filter(isDice)] };
}

function toggle(choice: Value): void {
  const picked = pills.value.filter((value) => isOn(value) !== (value === choice));
  const values = [...(endField.value ? numbers.value : []), ...picked];
  if (values.length) axis.value = { path: axis.value.path, values };
}
</script>

<template>
  <div class="row axis" role="group" :aria-label="`${title} axis`">
    <strong class="name">{{ title }}</strong>
    <div class="row tight grow" @focusout="before = undefined">
      <template v-if="endField">
        <template v-for="(word, end) in ['from', 'to']" :key="word">
          {{ word }}
          <ValueInput
            :field="endField"
            :label="`${title} ${word}`"
            :value="ends[end] || 0"
            @set="setEnd(end, $event as number)"
            @problem="emit('problem', $event)"
          />
        </template>
      </template>
      <template v-if="field">
        <button v-for="(choice, i) in pills" :key="i" class="pill" :aria-pressed="isOn(choice)" @click="toggle(choice)">
          {{ showValue(field.spec, choice) }}
        </button>
      </template>
      <span v-else class="muted">{{ axis.values.length }} values</span>
    </div>
    <button class="quiet" :aria-label="`Remove the ${title} axis`" @click="emit('remove')">Remove</button>
  </div>
</template>

<style scoped>
.axis {
  padding-bottom: 6px;
  border-bottom: 1px solid var(--rule);
}
.name {
  width: 150px;
}
input {
  width: 70px;
}
</style>
