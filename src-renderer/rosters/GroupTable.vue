<script setup lang="ts">
import type { ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { groupSection } from '@shared/games/warhammer-40k/fields';
import { groupColumns, NEW_GROUP } from './army-forms';
import EditDialog from './EditDialog.vue';
import { useEditedList } from './edited-list';
import ProfileTable from './ProfileTable.vue';

const groups = defineModel<ArmyUnit['groups']>({ required: true });
const { editing, replace, add, remove } = useEditedList(groups);
const FORM = groupSection('Group', 'own');

function moveUp(i: number): void {
  groups.value = groups.value.toSpliced(i - 1, 2, groups.value[i], groups.value[i - 1]);
  editing.value = i - 1;
}

defineExpose({ add: () => add(NEW_GROUP) });
</script>

<template>
  <ProfileTable
    :columns="groupColumns(groups.length)"
    :rows="[...groups.entries()]"
    noun="group"
    @edit="editing = $event"
  />
  <EditDialog
    v-if="editing !== undefined && groups[editing]"
    :model-value="groups[editing]"
    :section="FORM"
    :needed="groups.length === 1"
    @update:model-value="replace(editing, $event)"
    @remove="remove(editing)"
    @close="editing = undefined"
  >
    <button v-if="editing > 0" @click="moveUp(editing)">Take wounds earlier</button>
  </EditDialog>
</template>
