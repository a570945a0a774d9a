<script setup lang="ts">
import { killTeamRules } from '@shared/games/kill-team/rules';
import type { Weapon } from '@shared/games/roster';
import { printRules } from '@shared/model/registry';
import ChoiceBar from '../components/ChoiceBar.vue';
import EditDialog from './EditDialog.vue';
import { NEW_WEAPON, WEAPON_FORMS } from './kill-team-forms';
import { TYPES, useWeaponList } from './weapon-list';

/** With `equipment` these are an operative's weapons, which can be stowed, and to which that can be added. */
const props = defineProps<{ equipment?: Weapon[] }>();
const weapons = defineModel<Weapon[]>({ required: true });
const { editing, change, add, remove } = useWeaponList(weapons, NEW_WEAPON);

const rulesOf = ({ rules, effects = [] }: Weapon): string =>
  printRules(
    killTeamRules,
    rules,
    effects.map(({ name }) => name),
  );

function give(event: Event): void {
  const menu = event.target as HTMLSelectElement;
  weapons.value = [...weapons.value, props.equipment![Number(menu.value)]];
  menu.value = '';
}
</script>

<template>
  <table v-if="weapons.length">
    <thead>
      <tr>
        <th scope="col" class="name">Weapon</th>
        <th scope="col" class="type">Type</th>
        <th v-for="title in ['ATK', 'HIT', 'DMG']" :key="title" scope="col" class="number">{{ title }}</th>
        <th scope="col">Rules</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(weapon, i) in weapons" :key="i" :class="{ muted: weapon.stowed }">
        <th scope="row">
          <div>
            <input
              v-if="equipment"
              type="checkbox"
              title="In the loadout"
              :aria-label="`Take ${weapon.name}`"
              :checked="!weapon.stowed"
              @change="change(i, { stowed: !weapon.stowed || undefined })"
            />
            <button class="quiet" title="Edit this weapon" @click="editing = i">{{ weapon.name }}</button>
          </div>
        </th>
        <td class="small muted">{{ TYPES[weapon.type] }}</td>
        <td class="number">{{ weapon.attacks }}</td>
        <td class="number">{{ weapon.hit }}+</td>
        <td class="number">{{ weapon.damage.join('/') }}</td>
        <td class="small">
          {{ rulesOf(weapon) }}
          <div v-if="weapon.unmodelled.length" class="warm">{{ weapon.unmodelled.join(', ') }} (not modelled)</div>
        </td>
      </tr>
    </tbody>
  </table>
  <div class="row small">
    <button class="quiet" @click="add">Add a weapon</button>
    <select v-if="equipment?.length" aria-label="Give equipment" @change="give">
      <option value="">Give equipment…</option>
      <option
        v-for="({ name, type }, i) in equipment"
        :key="i"
        :value="i"
        :disabled="weapons.some((held) => held.name === name && held.type === type)"
      >
        {{ name }}
      </option>
    </select>
  </div>
  <EditDialog
    v-if="editing !== undefined && weapons[editing]"
    :model-value="weapons[editing]"
    :section="WEAPON_FORMS[weapons[editing].type]"
    @update:model-value="change(editing, $event)"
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
  </EditDialog>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}
th,
td {
  padding: 1px 5px;
  overflow-wrap: anywhere;
}
thead th {
  position: static;
}
.name {
  width: 35%;
}
.type {
  width: 56px;
}
.number {
  width: 42px;
  text-align: center;
}
th div {
  display: flex;
  align-items: center;
  margin-left: -9px;
}
th button {
  white-space: normal;
  text-align: left;
}
tr.muted button {
  color: inherit;
}
select {
  width: 140px;
  min-height: 24px;
  border-color: transparent;
  color: var(--accent);
}
</style>
