<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { unique } from '@shared/base/lists';
import type { ArmyWeapon } from '@shared/games/warhammer-40k/roster/army';
import { UNIT_WEAPONS } from './army-forms';
import WeaponTable from './WeaponTable.vue';

const weapons = defineModel<ArmyWeapon[]>({ required: true });
const table = useTemplateRef('table');

const others = (i: number): ArmyWeapon[] =>
  weapons.value.filter(({ type }, at) => at !== i && type === weapons.value[i].type);
const slotOf = ({ modeOf, name }: ArmyWeapon): string => modeOf ?? name;
/** The weapon that this is one mode of, if it has another. */
const sharedSlot = (i: number): string | undefined =>
  others(i).find(({ modeOf }) => modeOf && modeOf === weapons.value[i].modeOf)?.modeOf;

function makeMode(i: number, event: Event): void {
  const modeOf = (event.target as HTMLSelectElement).value || undefined;
  const joined = others(i).filter((weapon) => slotOf(weapon) === modeOf);
  weapons.value = weapons.value.map((weapon, at) =>
    at === i || joined.includes(weapon) ? { ...weapon, modeOf } : weapon,
  );
}

defineExpose({ add: () => table.value?.add() });
</script>

<template>
  <WeaponTable ref="table" v-model="weapons" :layout="UNIT_WEAPONS" tick="Attacks with the unit">
    <template #badge="{ i }">
      <span v-if="sharedSlot(i)" class="small muted mode" :title="`Only one mode of ${sharedSlot(i)} attacks`"
        >mode</span
      >
    </template>
    <template #more="{ i }">
      <label v-if="others(i).length" class="field">
        <span>One mode of</span>
        <select aria-label="One mode of" :value="sharedSlot(i) ?? ''" @change="makeMode(i, $event)">
          <option value="">Nothing: it attacks with the rest</option>
          <option v-for="slot in unique(others(i).map(slotOf))" :key="slot" :value="slot">{{ slot }}</option>
        </select>
      </label>
    </template>
  </WeaponTable>
</template>

<style scoped>
.mode {
  font-weight: 400;
  white-space: nowrap;
}
</style>
