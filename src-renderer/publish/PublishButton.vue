<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue';
import type { Block } from '@shared/publish/block';
import type { Source, Worked } from '@shared/publish/source';
import { plain } from '../bridge';

const props = defineProps<{
  /** One or the other. A bare source is a table, or text when it is quoted. */
  block?: () => Block | Promise<Block>;
  source?: Source;
  /** What it works out to, when the screen already has that. */
  known?: () => Worked;
  /** For a narrow card. */
  short?: boolean;
  quote?: boolean;
}>();
const PublishDialog = defineAsyncComponent(() => import('./PublishDialog.vue'));
const opened = shallowRef<{ block: Block; known?: Worked }>();

async function open(): Promise<void> {
  const block = (await props.block?.()) ?? { source: props.source!, look: { show: props.quote ? 'text' : 'table' } };
  opened.value = { block: plain(block), known: props.known?.() };
}
</script>

<template>
  <button
    :title="quote ? 'Copy this, or add it to a note where it stays live' : 'Copy it, save it or add it to a note'"
    @click="open"
  >
    {{ quote ? 'Quote…' : short ? 'Export…' : 'Export or add to note…' }}
  </button>
  <PublishDialog v-if="opened" v-bind="opened" @close="opened = undefined" />
</template>
