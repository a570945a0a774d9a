<script setup lang="ts">
import { computed } from 'vue';
import type { PlanAttacker, PlanTarget } from '@shared/games/kill-team/plan/schema';
import type { Field } from '@shared/model/field';
import { count } from '@shared/model/values';
import ValueInput from '../forms/ValueInput.vue';

const props = defineProps<{ who: PlanAttacker | PlanTarget; summary: string; removable: boolean }>();
const emit = defineEmits<{ set: [key: string, value: unknown]; edit: []; remove: [] }>();
const isTarget = computed(() => 'save' in props.who);
const worth = computed(() => props.who.worth ?? Number(isTarget.value));
const woundsLeft = computed((): Field => ({
  path: 'woundsLeft',
  label: 'Wounds left',
  spec: count(1, props.who.wounds),
  fallback: props.who.wounds,
}));

/** The box goes back to what the plan holds, and follows it if the plan takes the change. */
function commit(event: Event, key: 'name' | 'worth'): void {
  const box = event.target as HTMLInputElement;
  const typed = box.value.trim();
  box.value = String(key === 'name' ? props.who.name : worth.value);
  emit('set', key, key === 'worth' && typed ? Number(typed) : typed);
}
</script>

<template>
  <div class="stack operative" role="group" :aria-label="who.name">
    <div class="row tight">
      <input
        class="grow name"
        type="text"
        maxlength="200"
        aria-label="Name"
        :title="who.name"
        :value="who.name"
        @change="commit($event, 'name')"
      />
      <button class="quiet" :aria-label="`Edit ${who.name}`" @click="emit('edit')">Edit…</button>
      <button class="quiet" :aria-label="`Remove ${who.name}`" :disabled="!removable" @click="emit('remove')">✕</button>
    </div>
    <p class="small muted summary">{{ summary }}</p>
    <div class="row fields">
      <label class="field"
        ><span>Wounds left</span
        ><ValueInput
          :field="woundsLeft"
          label="Wounds left"
          :value="who.woundsLeft"
          @set="emit('set', 'woundsLeft', $event)"
      /></label>
      <label class="field" :title="isTarget ? 'What killing it gains' : 'What losing it costs'"
        ><span>Worth</span><input type="number" min="0" step="any" :value="worth" @change="commit($event, 'worth')"
      /></label>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.operative {
  gap: 3px;
  padding: 6px 8px 8px;
  border-radius: 6px;
  background: var(--inset);
}
input.name[type='text'] {
  margin-left: -4px;
  padding-inline: 3px;
  font-weight: 650;
  text-overflow: ellipsis;
}
input.name[type='text']:not(:hover, :focus) {
  border-color: transparent;
  background: none;
}
.field :deep(input) {
  width: 62px;
}
.summary {
  overflow-wrap: anywhere;
}
</style>
