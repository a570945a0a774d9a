<script setup lang="ts">
import { computed } from 'vue';
import type { Column, Option } from '@shared/games/kill-team/coach/judge';
import { NOISE, showChance, showNumber } from '@shared/tables/numbers';

const props = defineProps<{
  label: string;
  columns: Column[];
  options: (Option & { chance?: number })[];
  chosen?: number;
}>();
defineEmits<{ pick: [place: number] }>();
const best = computed(() => props.options.find((option) => option.best));

function gapOf({ figures }: Option, k: number): string {
  const gap = best.value ? figures[k] - best.value.figures[k] : 0;
  return Math.abs(gap) < NOISE ? '' : (gap > 0 ? '+' : '') + showNumber(gap, props.columns[k]);
}
</script>

<template>
  <table :aria-label="label">
    <thead>
      <tr>
        <th scope="col">{{ label }}</th>
        <th v-for="column in columns" :key="column.label" scope="col" class="number">{{ column.label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(option, place) in options" :key="place" :class="{ chosen: place === chosen }">
        <th scope="row">
          <button
            type="button"
            :class="{ quiet: chosen !== undefined }"
            :aria-current="place === chosen"
            @click="$emit('pick', place)"
          >
            <span v-if="chosen !== undefined" aria-hidden="true">{{ place === chosen ? '●' : '○' }}&nbsp;</span>
            {{ option.label }}
          </button>
          <span v-if="option.best" class="pill on">{{ option === best ? 'Best' : 'As good' }}</span>
          <span v-else-if="option.chance !== undefined" class="muted">{{ showChance(option.chance) }} chance</span>
        </th>
        <td v-for="(column, k) in columns" :key="k" class="number">
          {{ showNumber(option.figures[k], column) }}
          <div v-if="gapOf(option, k)" class="gap muted">{{ gapOf(option, k) }}</div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
}
th,
td {
  padding: 2px 6px;
}
thead th {
  position: static;
}
.number {
  width: 58px;
}
.chosen {
  background: var(--inset);
}
button {
  margin-right: 6px;
  text-align: left;
  white-space: normal;
}
.pill {
  min-height: 18px;
  font-size: 11px;
}
.gap {
  font-size: 11px;
  line-height: 1;
}
</style>
