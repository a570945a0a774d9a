<script setup lang="ts">
import { loadoutName } from '@shared/games/kill-team/selection/building';

/** `chosen` is left out while the weapons in hand make none of the loadouts. */
const props = defineProps<{ label: string; loadouts: string[][]; chosen?: string[] }>();
const emit = defineEmits<{ choose: [loadout: string[]] }>();

function choose(event: Event): void {
  const menu = event.target as HTMLSelectElement;
  const loadout = props.loadouts.find((each) => loadoutName(each) === menu.value)!;
  // Its owner may refuse the change.
  menu.value = props.chosen ? loadoutName(props.chosen) : '';
  emit('choose', loadout);
}
</script>

<template>
  <select :aria-label="label" :value="chosen ? loadoutName(chosen) : ''" @change="choose">
    <option v-if="!chosen" value="" disabled>Choose a loadout…</option>
    <option v-for="name in loadouts.map(loadoutName)" :key="name" :value="name">{{ name }}</option>
  </select>
</template>

<style scoped>
select {
  max-width: 100%;
  text-overflow: ellipsis;
}
</style>
