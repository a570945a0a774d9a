<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue';
import type { Block } from '@shared/publish/block';
import type { Cube } from '@shared/report/cube';
import { plain } from '../bridge';

const props = defineProps<{
  block: () => Block | Promise<Block>;
  /** The block's figures, when the screen already has them. */
  cube?: () => Cube;
}>();
const PublishDialog = defineAsyncComponent(() => import('./PublishDialog.vue'));
const opened = shallowRef<{ block: Block; cube?: Cube }>();

async function open(): Promise<void> {
  opened.value = { block: plain(await props.block()), cube: props.cube?.() };
}
</script>

<template>
  <button title="Make a table, chart or figure to copy, save or add to a note" @click="open">
    Export or add to note…
  </button>
  <PublishDialog v-if="opened" :block="opened.block" :known="opened.cube" @close="opened = undefined" />
</template>
