<script setup lang="ts" generic="W extends { name: string; type: 'ranged' | 'melee'; stowed?: boolean }">
import { computed } from 'vue';
import ChoiceBar from '../components/ChoiceBar.vue';
import { WEAPON_TYPES, type WeaponLayout } from './columns';
import EditDialog from './EditDialog.vue';
import { useEditedList } from './edited-list';
import ProfileTable from './ProfileTable.vue';

const props = defineProps<{
  layout: WeaponLayout<W>;
  /** What a tick beside a weapon means. Without it there are no ticks, and nothing can be stowed. */
  tick?: string;
}>();
const weapons = defineModel<W[]>({ required: true });
const { editing, replace, add, remove } = useEditedList(weapons);
const tables = computed(() =>
  props.layout.tables
    .map((columns) => ({ columns, rows: [...weapons.value.entries()].filter(([, weapon]) => columns.lists(weapon)) }))
    .filter(({ rows }) => rows.length),
);

defineExpose({ add: () => add(props.layout.blank) });
</script>

<template>
  <ProfileTable
    v-for="{ columns, rows } in tables"
    :key="columns.heading"
    :columns="columns"
    :rows="rows"
    noun="weapon"
    @edit="editing = $event"
  >
    <template #before="{ i, profile }">
      <input
        v-if="tick"
        type="checkbox"
        :title="tick"
        :aria-label="`Take ${profile.name}`"
        :checked="!profile.stowed"
        @change="replace(i, { ...profile, stowed: !profile.stowed || undefined })"
      />
    </template>
    <template #after="{ i }"><slot name="badge" :i="i" /></template>
  </ProfileTable>
  <EditDialog
    v-if="editing !== undefined && weapons[editing]"
    :model-value="weapons[editing]"
    :section="layout.form(weapons[editing])"
    @update:model-value="replace(editing, $event)"
    @remove="remove(editing)"
    @close="editing = undefined"
  >
    <ChoiceBar
      :model-value="weapons[editing].type"
      label="Weapon type"
      :options="['ranged', 'melee'] as const"
      :names="WEAPON_TYPES"
      @update:model-value="replace(editing, { ...weapons[editing], type: $event })"
    />
    <template #more><slot name="more" :i="editing" /></template>
  </EditDialog>
</template>
