<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { MOST_GROUPS, MOST_WEAPONS } from '@shared/games/warhammer-40k/schema';
import { MOST_MODIFIERS } from '@shared/games/warhammer-40k/modifiers/schema';
import UnitAbilities from '../modifiers/UnitAbilities.vue';
import GroupTable from './GroupTable.vue';
import MemberCard from './MemberCard.vue';
import UnitWeapons from './UnitWeapons.vue';

const props = defineProps<{ hosts: ArmyUnit[]; leaders: ArmyUnit[] }>();
const unit = defineModel<ArmyUnit>({ required: true });
const groups = useTemplateRef('groups');
const abilities = useTemplateRef('abilities');
const weapons = useTemplateRef('weapons');
const host = computed({
  get: () => props.hosts.find(({ name }) => name === unit.value.leads)?.name ?? '',
  set: (name) => (unit.value = { ...unit.value, leads: name || undefined }),
});
const canLead = computed(
  () => props.hosts.length > 0 && (host.value || unit.value.keywords.some((keyword) => /^character$/i.test(keyword))),
);
</script>

<template>
  <MemberCard :name="unit.name">
    <template #title>
      {{ unit.name }}
      <span v-if="leaders.length" class="small muted">led by {{ leaders.map(({ name }) => name).join(' and ') }}</span>
    </template>
    <template #stats>
      <select v-if="canLead" v-model="host" :aria-label="`${unit.name} leads`">
        <option value="">Leads no unit</option>
        <option v-for="{ name } in hosts" :key="name" :value="name">Leads {{ name }}</option>
      </select>
      <span class="points"
        ><strong>{{ unit.points }}</strong> <span class="small muted">points</span></span
      >
    </template>
    <p v-if="unit.keywords.length" class="small muted">{{ unit.keywords.join(', ') }}</p>
    <GroupTable ref="groups" :model-value="unit.groups" @update:model-value="unit = { ...unit, groups: $event }" />
    <UnitWeapons ref="weapons" :model-value="unit.weapons" @update:model-value="unit = { ...unit, weapons: $event }" />
    <UnitAbilities ref="abilities" v-model="unit" />
    <div class="row small">
      <button class="quiet" :disabled="unit.weapons.length >= MOST_WEAPONS" @click="weapons?.add()">
        Add a weapon
      </button>
      <button class="quiet" :disabled="unit.groups.length >= MOST_GROUPS" @click="groups?.add()">Add a group</button>
      <button class="quiet" :disabled="(unit.modifiers?.length ?? 0) >= MOST_MODIFIERS" @click="abilities?.add()">
        Add a modifier
      </button>
    </div>
  </MemberCard>
</template>

<style scoped>
.card {
  --name-width: 34%;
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
</style>
