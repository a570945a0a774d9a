<script setup lang="ts">
import { onBeforeUnmount } from 'vue';
import { useInView } from '../live';
import { isTyping } from '../typing';
import type { History } from './history';

const props = defineProps<{ history: History<unknown> }>();
const inView = useInView();

/** A text box and a dialog keep these keys for themselves. */
function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 'z') return;
  if (!inView.value || isTyping() || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  if (event.shiftKey) props.history.redo();
  else props.history.undo();
}
addEventListener('keydown', onKey);
onBeforeUnmount(() => removeEventListener('keydown', onKey));
</script>

<template>
  <div class="switch">
    <button :disabled="!history.canUndo" title="Ctrl+Z" @click="history.undo()">Undo</button>
    <button :disabled="!history.canRedo" title="Ctrl+Shift+Z" @click="history.redo()">Redo</button>
  </div>
</template>
