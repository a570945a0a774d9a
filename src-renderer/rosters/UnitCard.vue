<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { MOST_GROUPS, MOST_WEAPONS } from '@shared/games/warhammer-40k/schema';
import GroupTable from './GroupTable.vue';
import GunTable from './GunTable.vue';

const props = defineProps<{ hosts: ArmyUnit[]; leaders: ArmyUnit[] }>();
const unit = defineModel<ArmyUnit>({ required: true });
const emit = defineEmits<{ edit: [] }>();
const groups = useTemplateRef('groups');
const guns = useTemplateRef('guns');
const host = computed({
  get: () => props.hosts.find(({ name }) => name === unit.value.leads)?.name ?? '',
  set: (name) => (unit.value = { ...unit.value, leads: name || undefined }),
});
const canLead = computed(
  () => props.hosts.length > 0 && (host.value || unit.value.keywords.some((keyword) => /^character$/i.test(keyword))),
);
</script>

<template>
  <section class="card" :aria-label="unit.name">
    <div class="row">
      <h2 class="grow">
        {{ unit.name }}
        <span v-if="leaders.length" class="small muted"
          >led by {{ leaders.map(({ name }) => name).join(' and ') }}</span
        >
      </h2>
      <select v-if="canLead" v-model="host" :aria-label="`${unit.name} leads`">
        <option value="">Leads no unit</option>
        <option v-for="{ name } in hosts" :key="name" :value="name">Leads {{ name }}</option>
      </select>
      <span class="points"
        ><strong>{{ unit.points }}</strong> <span class="small muted">points</span></span
      >
      <button :aria-label="`Edit ${unit.name}`" @click="emit('edit')">Edit</button>
    </div>
    <p v-if="unit.keywords.length" class="small muted">{{ unit.keywords.join(', ') }}</p>
    <GroupTable ref="groups" :model-value="unit.groups" @update:model-value="unit = { ...unit, groups: $event }" />
    <GunTable ref="guns" :model-value="unit.weapons" @update:model-value="unit = { ...unit, weapons: $event }" />
    <p v-if="unit.abilities?.length" class="small warm">Not modelled: {{ unit.abilities.join(', ') }}</p>
    <div class="row small">
      <button class="quiet" :disabled="unit.weapons.length >= MOST_WEAPONS" @click="guns?.add()">Add a weapon</button>
      <button class="quiet" :disabled="unit.groups.length >= MOST_GROUPS" @click="groups?.add()">Add a group</button>
    </div>
  </section>
</template>

<style scoped>
.card {
  gap: 4px;
  padding-block: 10px 6px;
}
h2 {
  overflow-wrap: anywhere;
}
h2 span {
  font-weight: 400;
}
.row > select {
  width: 210px;
}
.points {
  padding: 1px 8px;
  border-radius: 5px;
  background: var(--inset);
  font-size: 15px;
}
/* The tables of models and of weapons share their columns. */
:deep(.sheet) {
  width: 100%;
  table-layout: fixed;
}
:deep(.sheet :is(th, td)) {
  position: static;
  padding: 1px 5px;
  overflow-wrap: anywhere;
}
:deep(.sheet .name) {
  width: 34%;
}
:deep(.sheet .number) {
  width: 46px;
  padding-inline: 0;
  text-align: center;
}
:deep(.sheet th div) {
  display: flex;
  align-items: center;
  margin-left: -9px;
}
:deep(.sheet th button) {
  white-space: normal;
  text-align: left;
}
:deep(.sheet tr.muted button) {
  color: inherit;
}
</style>
