<script setup lang="ts">
import { computed } from 'vue';
import { listTable, type TextAnswer } from '@shared/tables/text-answer';
import DataTable from '../components/DataTable.vue';

/** A list at its full height, whose long names wrap. */
const props = defineProps<{ list: NonNullable<TextAnswer['list']>; pickable?: boolean }>();
const emit = defineEmits<{ pick: [row: number] }>();
const table = computed(() => listTable(props.list));
</script>

<template>
  <DataTable class="result" :table="table" :pickable="pickable" @pick="emit('pick', $event)" />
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
</style>
