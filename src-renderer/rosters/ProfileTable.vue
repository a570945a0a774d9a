<script setup lang="ts" generic="T extends { name: string; stowed?: boolean; unmodelled?: string[] }">
import type { Columns } from './columns';

const props = defineProps<{
  columns: Columns<T>;
  /** Each profile, after its place in the list that is edited. */
  rows: [number, T][];
  /** What a row is: "weapon", "group". Without it, rows cannot be edited. */
  noun?: string;
}>();
const emit = defineEmits<{ edit: [i: number] }>();
const unmodelled = (profile: T): string => (props.columns.unmodelled?.(profile) ?? profile.unmodelled ?? []).join(', ');
</script>

<template>
  <table>
    <thead>
      <tr>
        <th scope="col" class="name">{{ columns.heading }}</th>
        <component
          :is="title ? 'th' : 'td'"
          v-for="{ title, width, words } in columns.stats"
          :key="title"
          :scope="title ? 'col' : undefined"
          :class="{ number: !words }"
          :style="{ width: `calc(${width}px * var(--stat-scale, 1))` }"
          >{{ title }}</component
        >
        <th scope="col">Rules</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[i, profile] in rows" :key="i" :class="{ muted: profile.stowed }">
        <th scope="row">
          <div>
            <slot name="before" :i="i" :profile="profile" />
            <button v-if="noun" class="quiet" :title="`Edit this ${noun}`" @click="emit('edit', i)">
              {{ profile.name }}
            </button>
            <span v-else class="plain">{{ profile.name }}</span>
            <slot name="after" :i="i" :profile="profile" />
          </div>
        </th>
        <td
          v-for="(cell, c) in columns.cells(profile)"
          :key="c"
          :class="columns.stats[c].words ? 'small muted' : 'number'"
        >
          {{ cell }}
        </td>
        <td class="small">
          {{ columns.rules(profile) }}
          <div v-if="unmodelled(profile)" class="warm">{{ unmodelled(profile) }} (not modelled)</div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}
table :is(th, td) {
  position: static;
  padding: 1px 5px;
  overflow-wrap: anywhere;
}
.name {
  width: var(--name-width, 35%);
}
table .number {
  padding-inline: 0;
  text-align: center;
}
th div {
  display: flex;
  align-items: center;
  margin-left: -9px;
}
.plain {
  margin-left: 9px;
}
th button {
  white-space: normal;
  text-align: left;
}
tr.muted button {
  color: inherit;
}
</style>
