<script setup lang="ts">
import { computed } from 'vue';
import type { Hand } from '@shared/games/kill-team/coach/schema';
import { range } from '@shared/base/lists';
import ChoiceBar from '../components/ChoiceBar.vue';

const props = defineProps<{ size: number; cursed: boolean }>();
const hand = defineModel<Hand>({ required: true });
const NAMES = { crits: 'Crits', normals: 'Normals', cursed: 'Cursed 3s' };
type Kind = keyof typeof NAMES;
const kinds = computed(() => (['crits', 'normals', 'cursed'] as const).slice(0, props.cursed ? 3 : 2));

/** The other kinds give way when there are too few dice for all. */
function set(kind: Kind, count: number): void {
  const next = { ...hand.value, [kind]: count };
  for (const other of (['normals', 'crits', 'cursed'] as const).filter((each) => each !== kind))
    next[other] = Math.max(0, next[other] - Math.max(0, next.crits + next.normals + next.cursed - props.size));
  hand.value = next;
}
</script>

<template>
  <div class="row">
    <div v-for="kind in kinds" :key="kind" class="field">
      <span aria-hidden="true">{{ NAMES[kind] }}</span>
      <ChoiceBar
        :label="NAMES[kind]"
        :options="range(0, size)"
        :model-value="hand[kind]"
        @update:model-value="set(kind, $event)"
      />
    </div>
  </div>
</template>
