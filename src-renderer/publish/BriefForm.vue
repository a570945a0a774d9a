<script setup lang="ts">
import { computed } from 'vue';
import type { Look } from '@shared/publish/look';
import type { Brief } from '@shared/report/brief';
import { textOf } from '@shared/report/table';
import LookBasics from './LookBasics.vue';
import RowTicks from './RowTicks.vue';

const props = defineProps<{ brief: Brief }>();
const look = defineModel<Look>({ required: true });
const rows = computed(() => (look.value.show === 'table' && props.brief.list?.rows) || []);
const hasFigures = computed(() => rows.value.flat().some((cell) => typeof cell !== 'string'));
const names = computed(() => {
  const { columns = [], heads } = props.brief.list ?? {};
  // A bare number needs its column's name, and a row of words is known by them.
  const named = (text: string, i: number): string => (/^\d+$/.test(text) ? `${columns[i]} ${text}` : text);
  return rows.value.map((row) =>
    row
      .slice(0, hasFigures.value ? heads : undefined)
      .map(textOf)
      .map(named)
      .join(', '),
  );
});
</script>

<template>
  <div class="stack">
    <LookBasics v-model="look" :worked="brief" :has-figures="hasFigures" />
    <RowTicks v-model="look" :names="names" />
  </div>
</template>
