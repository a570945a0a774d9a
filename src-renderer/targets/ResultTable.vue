<script setup lang="ts">
import { computed } from 'vue';
import { NOT_MODELLED } from '@shared/games/warhammer-40k/questions/answers';
import { listTable, type TextAnswer } from '@shared/tables/text-answer';
import DataTable from '../components/DataTable.vue';

/** A list at its full height, whose long names wrap. */
const props = defineProps<{ list: NonNullable<TextAnswer['list']>; pickable?: boolean }>();
const emit = defineEmits<{ pick: [row: number] }>();
const table = computed(() => listTable(props.list));
</script>

<template>
  <DataTable
    class="result"
    :class="{ noted: list.columns.at(-1) === NOT_MODELLED }"
    :table="table"
    :pickable="pickable"
    @pick="emit('pick', $event)"
  />
</template>

<style scoped>
.result :deep(.scroll) {
  max-height: none;
}
.result :deep(:is(th, td, td button)) {
  white-space: normal;
}
.result :deep(td button) {
  height: auto;
}
.noted :deep(td:last-child),
.noted :deep(td:last-child button) {
  color: var(--muted);
  font-size: 11px;
}
@media (max-width: 1250px) {
  .result {
    font-size: 12px;
  }
  .result :deep(:is(th, td:not(:has(button)), td button)) {
    padding-inline: 4px;
  }
}
</style>
