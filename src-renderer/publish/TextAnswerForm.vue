<script setup lang="ts">
import { computed } from 'vue';
import type { DisplayOptions } from '@shared/publish/display-options';
import type { TextAnswer } from '@shared/tables/text-answer';
import { textOf } from '@shared/tables/table';
import DisplayBasics from './DisplayBasics.vue';
import RowTicks from './RowTicks.vue';

const props = defineProps<{ textAnswer: TextAnswer }>();
const look = defineModel<DisplayOptions>({ required: true });
const rows = computed(() => (look.value.show === 'table' && props.textAnswer.list?.rows) || []);
const hasFigures = computed(() => rows.value.flat().some((cell) => typeof cell !== 'string'));
const names = computed(() => {
  const { columns = [], heads } = props.textAnswer.list ?? {};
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
    <DisplayBasics v-model="look" :worked="textAnswer" :has-figures="hasFigures" />
    <RowTicks v-model="look" :names="names" />
  </div>
</template>
