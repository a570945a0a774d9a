<script setup lang="ts">
import { computed } from 'vue';
import type { ChangesSource } from '@shared/analysis/changes/changes';
import { listTable, type TextAnswer } from '@shared/tables/text-answer';
import DataTable from '../components/DataTable.vue';
import { useAnswer } from '../live';
import PublishButton from '../publish/PublishButton.vue';
import WordingTable from './WordingTable.vue';
import CaptionText from '../components/CaptionText.vue';

const props = defineProps<{ title: string; source: ChangesSource; stale: boolean }>();
const { shown, error, busy } = useAnswer('workOut', () => props.source);
const answer = computed(() => shown.value?.value as TextAnswer | undefined);
const answered = computed(() => shown.value?.input as ChangesSource);
const table = computed(() => (answer.value?.list?.rows.length ? listTable(answer.value.list) : undefined));
</script>

<template>
  <section class="card" :aria-label="title" :aria-busy="busy || stale">
    <div class="row">
      <h3 class="grow">{{ title }}</h3>
      <PublishButton v-if="table" :source="answered" :known="() => answer!" />
    </div>
    <div class="row fields"><slot /></div>
    <p v-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="answer">
      <p>{{ answer.sentences.join(' ') }}</p>
      <WordingTable v-if="table && source.of === 'wording'" :teams="answered.teams" />
      <DataTable v-else-if="table" :table="table" />
      <CaptionText v-if="source.of === 'figures'" :text="answer.caption" />
    </template>
    <p v-else class="muted">Working it out…</p>
  </section>
</template>

<style scoped>
.fields:empty {
  display: none;
}
</style>
