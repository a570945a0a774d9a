<script setup lang="ts">
import { computed } from 'vue';
import { range } from '@shared/lists';
import { choicesOf, type Field } from '@shared/scenario/field';
import { showValue } from '@shared/scenario/values';
import type { Axis } from '@shared/sweep/sweep';
import ValueInput from '../forms/ValueInput.vue';

const props = defineProps<{ field: Field | undefined; title: string }>();
const axis = defineModel<Axis>({ required: true });
const emit = defineEmits<{ remove: []; problem: [message: string] }>();

const choices = computed(() => (props.field ? choicesOf(props.field) : []));
const ends = computed(() => [axis.value.values[0], axis.value.values.at(-1)].map(Number));
/** The two ends of a long range are typed like any stat. */
const endField = computed((): Field | undefined => {
  const spec = props.field?.spec;
  if (!spec || !('min' in spec) || choices.value.length <= 13) return undefined;
  return { path: '', label: props.title, spec: { kind: 'count', min: props.field.rule ? 0 : spec.min, max: spec.max } };
});

function setEnd(end: number, value: number): void {
  const [a, b] = ends.value.with(end, value);
  axis.value = {
    path: axis.value.path,
    values: end === 0 ? range(a, Math.max(a, b || a)) : range(Math.min(a || 0, b), b),
  };
}

function toggle(choice: unknown): void {
  const values = choices.value.filter((value) => axis.value.values.includes(value) !== (value === choice));
  if (values.length) axis.value = { path: axis.value.path, values };
}
</script>

<template>
  <div class="row axis" role="group" :aria-label="`${title} axis`">
    <strong class="name">{{ title }}</strong>
    <div class="row tight grow">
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
      <template v-else-if="field">
        <button
          v-for="(choice, i) in choices"
          :key="i"
          class="pill"
          :aria-pressed="axis.values.includes(choice)"
          @click="toggle(choice)"
        >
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
