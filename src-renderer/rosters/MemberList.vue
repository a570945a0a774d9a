<script setup lang="ts" generic="T extends { name: string; weapons: { name: string }[] }">
import { ref } from 'vue';
import type { Section } from '@shared/model/field';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useApp } from '../shared-stores/app';
import { isFound } from './contents';
import EditDialog from './EditDialog.vue';

/** A roster's operatives or units as cards, with the dialogs that add and edit one. The game makes each change. */
const props = defineProps<{
  members: T[];
  rosterName: string;
  /** The members that this search finds are marked. */
  query: string;
  form: Section;
  /** The least width of a card, in pixels. */
  cardWidth: number;
  addTitle: string;
  searchLabel: string;
  /** What can be added. */
  recruits: () => { label: string; detail: string; member: T }[];
}>();
const adding = defineModel<boolean>('adding', { required: true });
const emit = defineEmits<{ add: [member: T]; change: [i: number, member: T]; remove: [i: number] }>();
const app = useApp();
const editing = ref<number>();

function add(member: T): void {
  [adding.value, editing.value] = [false, props.members.length];
  emit('add', member);
}

const search = (text: string): Entry[] =>
  matching(props.recruits(), text).map(({ label, detail, member }) => ({ label, detail, choose: () => add(member) }));

async function remove(i: number): Promise<void> {
  if (!(await app.confirm(`Remove “${props.members[i].name}”?`, 'Remove'))) return;
  editing.value = undefined;
  emit('remove', i);
}
</script>

<template>
  <div class="cards" :style="{ '--card-width': `${cardWidth}px` }">
    <template v-for="(member, i) in members" :key="i">
      <slot
        name="card"
        :member="member"
        :i="i"
        :found="isFound(rosterName, member, query)"
        :edit="() => (editing = i)"
      />
    </template>
    <slot />
  </div>
  <ModalDialog v-if="adding" :title="addTitle" :width="560" @close="adding = false">
    <SearchMenu :label="searchLabel" always-open :search="search" />
  </ModalDialog>
  <EditDialog
    v-if="editing !== undefined && members[editing]"
    :model-value="members[editing]"
    :section="form"
    @update:model-value="emit('change', editing, $event)"
    @remove="remove(editing)"
    @close="editing = undefined"
  >
    <template #more><slot name="more" :member="members[editing]" :i="editing" /></template>
  </EditDialog>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--card-width), 100%), 1fr));
  gap: 10px;
}
.cards > :deep(.found) {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
</style>
