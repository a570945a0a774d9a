<script setup lang="ts" generic="T">
import { computed, ref } from 'vue';
import LoadoutSelect from '../rosters/LoadoutSelect.vue';
import type { Loadouts } from './loadouts';

const props = defineProps<{ loadouts: Loadouts<T> }>();
const emit = defineEmits<{ change: [who: T] }>();
/** Of several that fit, the one that was chosen last is shown. */
const last = ref<string[]>();
const chosen = computed(() => {
  const { fitting } = props.loadouts;
  return fitting.find((each) => String(each) === String(last.value)) ?? fitting.at(0);
});

function choose(loadout: string[]): void {
  last.value = loadout;
  emit('change', props.loadouts.taking(loadout));
}

/** `keep` is for before a change that hides the weapons by which it is known. */
defineExpose({ chosen, keep: () => (last.value = chosen.value) });
</script>

<template>
  <label class="field"
    ><span>Loadout</span><LoadoutSelect label="Loadout" :loadouts="loadouts.all" :chosen="chosen" @choose="choose"
  /></label>
</template>

<style scoped>
.field,
select {
  width: 100%;
  min-width: 0;
}
</style>
