<script setup lang="ts">
import type { Source } from '@shared/publish/source';
import { listTable, type TextAnswer } from '@shared/tables/text-answer';
import PublishButton from '../publish/PublishButton.vue';
import DataTable from './DataTable.vue';
import CaptionText from './CaptionText.vue';

defineProps<{ answer: TextAnswer; source: Source }>();
</script>

<template>
  <section class="card" :aria-label="answer.title">
    <div class="row">
      <h2 class="grow">{{ answer.title }}</h2>
      <PublishButton :source="source" />
    </div>
    <p class="caution">{{ answer.sentences.join(' ') }}</p>
    <DataTable :table="listTable(answer.list!)" />
    <CaptionText :text="answer.caption" />
  </section>
</template>
