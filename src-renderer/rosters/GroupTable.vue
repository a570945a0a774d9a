<script setup lang="ts">
import { ref } from 'vue';
import type { ArmyUnit } from '@shared/games/warhammer-40k/roster/army';
import { freeName } from '@shared/base/lists';
import { printRules } from '@shared/model/registry';
import { showValue } from '@shared/model/values';
import { groupSection } from '@shared/games/warhammer-40k/fields';
import { warhammerRules } from '@shared/games/warhammer-40k/rules';
import { STATS } from '@shared/games/warhammer-40k/schema';
import { useApp } from '../shared-stores/app';
import { NEW_GROUP } from './army-forms';
import EditDialog from './EditDialog.vue';

const groups = defineModel<ArmyUnit['groups']>({ required: true });
const app = useApp();
const editing = ref<number>();
const FORM = groupSection('Group', 'own');
const save = (on?: number | false): string => (on && on < 7 ? showValue(STATS.save, on) : '–');

function add(): void {
  editing.value = groups.value.length;
  groups.value = [...groups.value, { ...NEW_GROUP, name: freeName(NEW_GROUP.name, groups.value) }];
}

function moveUp(i: number): void {
  groups.value = groups.value.toSpliced(i - 1, 2, groups.value[i], groups.value[i - 1]);
  editing.value = i - 1;
}

async function remove(i: number): Promise<void> {
  if (!(await app.confirm(`Remove “${groups.value[i].name}”?`, 'Remove'))) return;
  editing.value = undefined;
  groups.value = groups.value.toSpliced(i, 1);
}

defineExpose({ add });
</script>

<template>
  <table class="sheet">
    <thead>
      <tr>
        <th scope="col" class="name">{{ groups.length > 1 ? 'Models, in the order they take wounds' : 'Models' }}</th>
        <th v-for="title in ['Count', 'T', 'Sv', 'Inv', 'W']" :key="title" scope="col" class="number">{{ title }}</th>
        <td class="number" />
        <th scope="col">Rules</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(group, i) in groups" :key="i">
        <th scope="row">
          <div>
            <button class="quiet" title="Edit this group" @click="editing = i">{{ group.name }}</button>
          </div>
        </th>
        <td
          v-for="(cell, c) in [
            group.models,
            group.toughness,
            save(group.save),
            save(group.invulnerable),
            group.wounds,
            '',
          ]"
          :key="c"
          class="number"
        >
          {{ cell }}
        </td>
        <td class="small">
          {{ printRules(warhammerRules, group.rules, group.character ? ['Character'] : []) }}
          <div v-if="group.unmodelled?.length" class="warm">{{ group.unmodelled.join(', ') }} (not modelled)</div>
        </td>
      </tr>
    </tbody>
  </table>
  <EditDialog
    v-if="editing !== undefined && groups[editing]"
    :model-value="groups[editing]"
    :section="FORM"
    :needed="groups.length === 1"
    @update:model-value="groups = groups.with(editing, $event)"
    @remove="remove(editing)"
    @close="editing = undefined"
  >
    <button v-if="editing > 0" @click="moveUp(editing)">Take wounds earlier</button>
  </EditDialog>
</template>
