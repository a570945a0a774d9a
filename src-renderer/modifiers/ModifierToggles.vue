<script setup lang="ts">
import { computed } from 'vue';
import { getAt, setAt } from '@shared/base/paths';
import { labelOf } from '@shared/games/warhammer-40k/modifiers/picks';
import type { Modifier, Side } from '@shared/games/warhammer-40k/modifiers/schema';
import { pickPath, withModifiers, type Modified } from '@shared/games/warhammer-40k/modifiers/toggles';
import { isSet, toggled, type Field } from '@shared/model/field';
import ModifierList from './ModifierList.vue';

/** `path` is that of what holds the modifiers and their picks. One that has no field is set by an axis. */
const props = defineProps<{ path: string; side: Side; fields: Field[]; owner: string; varied?: string[] }>();
const inputs = defineModel<object>({ required: true });
const keys = computed(() => (props.path ? props.path.split('.') : []));
const holder = computed(() => (getAt(inputs.value, keys.value) ?? {}) as Modified);
const fieldOf = (modifier: Modifier): Field | undefined =>
  props.fields.find(({ path }) => path.endsWith(pickPath(modifier)));

/** One that is added by hand starts on, switch or no switch. */
function change(modifiers: Modifier[], added?: Modifier): void {
  const next = withModifiers(holder.value, modifiers);
  inputs.value = setAt(inputs.value, keys.value, added?.switch ? setAt(next, pickPath(added), true) : next);
}
</script>

<template>
  <p v-if="varied?.includes(side === 'attack' ? 'weapons' : 'target')" class="small muted">
    Each unit on the axis has its own modifiers, in place of any here that came with a unit.
  </p>
  <ModifierList v-slot="{ first }" :modifiers="holder.modifiers ?? []" :owner="owner" :side="side" @change="change">
    <button
      v-if="fieldOf(first)"
      class="pill"
      :aria-pressed="isSet(inputs, fieldOf(first)!)"
      @click="inputs = toggled(inputs, fieldOf(first)!)"
    >
      <span class="unseen">{{ `${owner} ` }}</span>{{ labelOf(first) }}
    </button>
    <b v-else>{{ labelOf(first) }} (varied)</b>
    <span v-if="first.from" class="muted from clip" :title="first.from">{{ first.from }}</span>
  </ModifierList>
</template>

<style scoped>
.pill {
  white-space: normal;
  text-align: left;
}
.from {
  flex: 1;
  min-width: 48px;
  padding-left: 4px;
  text-align: right;
}
</style>
