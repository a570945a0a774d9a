<script setup lang="ts">
import { computed } from 'vue';
import { unique } from '@shared/base/lists';
import type { ArmyWeapon } from '@shared/games/warhammer-40k/roster/army';
import { statCells } from '@shared/games/warhammer-40k/roster/listing';
import { printRules } from '@shared/model/registry';
import { warhammerRules } from '@shared/games/warhammer-40k/rules';
import ChoiceBar from '../components/ChoiceBar.vue';
import { NEW_GUN, weaponForm } from './army-forms';
import EditDialog from './EditDialog.vue';
import { TYPES, useWeaponList } from './weapon-list';

const weapons = defineModel<ArmyWeapon[]>({ required: true });
const { editing, change, add, remove } = useWeaponList(weapons, NEW_GUN);

const tables = computed(() =>
  Object.entries(Object.groupBy(weapons.value.entries(), ([, { type }]) => type)).sort(([a], [b]) =>
    b.localeCompare(a),
  ),
);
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

defineExpose({ add });
</script>

<template>
  <table v-for="[type, rows] in tables" :key="type" class="sheet">
    <thead>
      <tr>
        <th scope="col" class="name">{{ type === 'melee' ? 'Melee' : 'Ranged' }} weapons</th>
        <th
          v-for="title in ['Count', 'A', type === 'melee' ? 'WS' : 'BS', 'S', 'AP', 'D']"
          :key="title"
          scope="col"
          class="number"
        >
          {{ title }}
        </th>
        <th scope="col">Rules</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[i, weapon] in rows" :key="i" :class="{ muted: weapon.stowed }">
        <th scope="row">
          <div>
            <input
              type="checkbox"
              title="Attacks with the unit"
              :aria-label="`Take ${weapon.name}`"
              :checked="!weapon.stowed"
              @change="change(i, { stowed: !weapon.stowed || undefined })"
            />
            <button class="quiet" title="Edit this weapon" @click="editing = i">{{ weapon.name }}</button>
            <span v-if="sharedSlot(i)" class="small muted mode" :title="`Only one mode of ${weapon.modeOf} attacks`"
              >mode</span
            >
          </div>
        </th>
        <td v-for="(cell, c) in statCells(weapon)" :key="c" class="number">{{ cell }}</td>
        <td class="small">
          {{ printRules(warhammerRules, weapon.rules) }}
          <div v-if="weapon.unmodelled?.length" class="warm">{{ weapon.unmodelled.join(', ') }} (not modelled)</div>
        </td>
      </tr>
    </tbody>
  </table>
  <EditDialog
    v-if="editing !== undefined && weapons[editing]"
    :model-value="weapons[editing]"
    :section="weaponForm(weapons[editing])"
    @update:model-value="weapons = weapons.with(editing, $event)"
    @remove="remove(editing)"
    @close="editing = undefined"
  >
    <ChoiceBar
      :model-value="weapons[editing].type"
      label="Weapon type"
      :options="['ranged', 'melee'] as const"
      :names="TYPES"
      @update:model-value="change(editing, { type: $event })"
    />
    <template #more>
      <label v-if="others(editing).length" class="field">
        <span>One mode of</span>
        <select aria-label="One mode of" :value="sharedSlot(editing) ?? ''" @change="makeMode(editing, $event)">
          <option value="">Nothing: it attacks with the rest</option>
          <option v-for="slot in unique(others(editing).map(slotOf))" :key="slot" :value="slot">{{ slot }}</option>
        </select>
      </label>
    </template>
  </EditDialog>
</template>

<style scoped>
.mode {
  font-weight: 400;
  white-space: nowrap;
}
</style>
