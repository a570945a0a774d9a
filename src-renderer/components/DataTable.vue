<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { clamp, range } from '@shared/base/lists';
import { textOf, type Cell, type Table } from '@shared/tables/table';

const props = defineProps<{
  table: Table;
  /** Makes the cells buttons that the arrow keys move among. Columns are counted after the row's names. */
  pickable?: boolean;
  detail?: (row: number, column: number) => string | undefined;
}>();
const emit = defineEmits<{ pick: [row: number, column: number] }>();

// A page at a time, so that 500 by 500 is as quick as 5 by 5.
const PAGE = { rows: 100, columns: 24 };
const cursor = ref({ row: 0, column: 0 });
const width = computed(() => props.table.columns.length - props.table.heads);
watch([() => props.table.size, width], () => (cursor.value = { row: 0, column: 0 }));
const page = (at: number, size: number, total: number): number[] =>
  range(at - (at % size), Math.min(total, at - (at % size) + size) - 1);
const rows = computed(() =>
  page(cursor.value.row, PAGE.rows, props.table.size).map((index) => ({ index, cells: props.table.row(index) })),
);
const columns = computed(() => page(cursor.value.column, PAGE.columns, width.value));
const classOf = (cell: Cell | undefined): object => ({
  number: typeof cell === 'object',
  strong: typeof cell === 'object' && cell.strong,
});
const root = useTemplateRef('root');

function move(down: number, right: number): void {
  cursor.value = {
    row: clamp(cursor.value.row + down, 0, props.table.size - 1),
    column: clamp(cursor.value.column + right, 0, width.value - 1),
  };
}

function pick({ detail }: MouseEvent, row: number, column: number): void {
  cursor.value = { row, column };
  // The second click of a double click would land on whatever the first one opened.
  if (detail < 2) emit('pick', row, column);
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const step = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-20, 0],
    PageDown: [20, 0],
  }[event.key];
  if (!step || !props.pickable) return;
  event.preventDefault();
  move(step[0], step[1]);
  await nextTick();
  root.value!.querySelector<HTMLElement>('td [tabindex="0"]')?.focus();
}
</script>

<template>
  <div ref="root" class="stack">
    <div
      class="scroll"
      :tabindex="pickable ? undefined : 0"
      role="group"
      :aria-label="table.title || table.columns.join(', ')"
    >
      <table :class="{ held: table.heads === 1 && width > 6 }" @keydown="onKey">
        <caption v-if="table.title">
          {{
            table.title
          }}
        </caption>
        <thead>
          <tr>
            <th
              v-for="(title, i) in table.columns.slice(0, table.heads)"
              :key="`head ${i}`"
              scope="col"
              :class="classOf(rows[0]?.cells[i])"
            >
              {{ title }}
            </th>
            <th
              v-for="c in columns"
              :key="c"
              scope="col"
              :class="{ number: typeof rows[0]?.cells[table.heads + c] === 'object' }"
            >
              {{ table.columns[table.heads + c] }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ index, cells } in rows" :key="index">
            <th v-for="(cell, i) in cells.slice(0, table.heads)" :key="`head ${i}`" scope="row" :class="classOf(cell)">
              {{ textOf(cell) }}
            </th>
            <td v-for="c in columns" :key="c" :class="classOf(cells[table.heads + c])">
              <button
                v-if="pickable"
                :tabindex="index === cursor.row && c === cursor.column ? 0 : -1"
                @click="pick($event, index, c)"
              >
                {{ textOf(cells[table.heads + c]) }}
                <span v-if="detail?.(index, c)" class="small muted">{{ detail(index, c) }}</span>
              </button>
              <template v-else>{{ textOf(cells[table.heads + c]) }}</template>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div v-if="table.size > PAGE.rows || width > PAGE.columns" class="row small muted">
      <template v-if="table.size > PAGE.rows">
        Rows {{ rows[0].index + 1 }} to {{ rows.at(-1)!.index + 1 }} of {{ table.size.toLocaleString('en') }}
        <button class="quiet" @click="move(-PAGE.rows, 0)">Earlier rows</button>
        <button class="quiet" @click="move(PAGE.rows, 0)">Later rows</button>
      </template>
      <template v-if="width > PAGE.columns">
        Columns {{ columns[0] + 1 }} to {{ columns.at(-1)! + 1 }} of {{ width }}
        <button class="quiet" @click="move(0, -PAGE.columns)">Earlier columns</button>
        <button class="quiet" @click="move(0, PAGE.columns)">Later columns</button>
      </template>
    </div>
  </div>
</template>

<style scoped>
table {
  width: 100%;
}
caption {
  padding: 2px 10px;
  font-weight: 600;
  text-align: left;
}
/* A wide table keeps its rows' names in view. */
.held tr > :first-child {
  position: sticky;
  left: 0;
  background: var(--paper);
}
.held thead th {
  z-index: 1;
}
.held thead th:first-child {
  z-index: 2;
}
.strong {
  font-weight: 700;
}
td:has(button) {
  padding: 0;
}
td button {
  width: 100%;
  border-color: transparent;
  background: none;
  text-align: inherit;
  outline-offset: -2px;
}
td button span {
  display: block;
  min-width: 14ch;
  white-space: normal;
}
</style>
