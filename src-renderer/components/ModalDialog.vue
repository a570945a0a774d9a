<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';

const { width = 440 } = defineProps<{ title: string; width?: number }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
onMounted(() => dialog.value!.showModal());
// Closing, unlike mere removal, gives the focus back to where it was.
onBeforeUnmount(() => dialog.value!.close());

/** A box that is being typed in commits as it loses focus, which must be while its owner still knows what it edits. */
function onEscape(): void {
  (document.activeElement as HTMLElement | null)?.blur();
  emit('close');
}
</script>

<template>
  <dialog ref="dialog" :aria-label="title" :style="{ width: `${width}px` }" @cancel.prevent="onEscape">
    <div class="stack">
      <div class="row">
        <h2 class="grow">{{ title }}</h2>
        <button class="quiet" aria-label="Close" @click="emit('close')">✕</button>
      </div>
      <slot />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  margin-top: 6vh;
  max-height: 88vh;
  padding: 14px 16px 16px;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--paper);
  color: inherit;
  box-shadow: 0 12px 48px #0005;
}
dialog::backdrop {
  background: #0007;
}
h2 {
  overflow-wrap: anywhere;
}
.stack {
  gap: 12px;
}
</style>
