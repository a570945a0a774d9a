<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Team, Weapon } from '@shared/games/kill-team/roster/team';
import { fullPackOf } from '@shared/games/kill-team/teams/packs';
import { operativeWeapons } from './kill-team-forms';
import WeaponTable from './WeaponTable.vue';

/** With `equipment` these are an operative's weapons, which can be stowed, and to which that can be added. */
const props = defineProps<{ team: Team; equipment?: Weapon[] }>();
const layout = computed(() => operativeWeapons(fullPackOf(props.team)));
const weapons = defineModel<Weapon[]>({ required: true });
const table = useTemplateRef('table');

function give(event: Event): void {
  const menu = event.target as HTMLSelectElement;
  weapons.value = [...weapons.value, props.equipment![Number(menu.value)]];
  menu.value = '';
}
</script>

<template>
  <WeaponTable ref="table" v-model="weapons" :layout="layout" :tick="equipment && 'In the loadout'" />
  <div class="row small">
    <button class="quiet" @click="table?.add()">Add a weapon</button>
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
</template>

<style scoped>
select {
  width: 140px;
  min-height: 24px;
  border-color: transparent;
  color: var(--accent);
}
</style>
