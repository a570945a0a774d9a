<script setup lang="ts" generic="T">
import { getAt } from '@shared/base/paths';
import { choicesOf, type Field, type Section } from '@shared/model/field';
import { showValue } from '@shared/model/values';
import ChoiceBar from '../components/ChoiceBar.vue';
import { preferencesIn, withChoice } from './preferences';

/** Says beside the figures how the rules are being read, and switches it. */
defineProps<{ sections: Section[] }>();
const inputs = defineModel<T>({ required: true });
const namesOf = (field: Field): Record<string, string> =>
  Object.fromEntries(choicesOf(field).map((value) => [value, showValue(field.spec, value)]));
</script>

<template>
  <div v-for="field in preferencesIn(sections)" :key="field.path" class="row small">
    <span class="muted" aria-hidden="true">{{ field.label }}</span>
    <ChoiceBar
      :model-value="String(getAt(inputs, field.path) ?? field.fallback)"
      :label="`${field.label} in use`"
      :options="Object.keys(namesOf(field))"
      :names="namesOf(field)"
      @update:model-value="inputs = withChoice(inputs, field, $event)"
    />
    <span class="muted">{{ field.help }}</span>
  </div>
</template>
