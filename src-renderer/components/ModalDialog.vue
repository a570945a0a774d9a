<script setup lang="ts">
import { onBeforeUnmount, onDeactivated, onMounted, useId, useTemplateRef } from 'vue';
import { useApp } from '../shared-stores/app';
import { commitTyping } from '../typing';
import NoticeBar from './NoticeBar.vue';

const { width = 440 } = defineProps<{ title: string; width?: number }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
const { dialogs } = useApp();
const id = useId();
onMounted(() => {
  dialog.value!.showModal();
  dialogs.push(id);
});
onBeforeUnmount(() => {
  if (dialogs.includes(id)) dialogs.splice(dialogs.indexOf(id), 1);
  // A box that commits now would write to something that its owner has let go of.
  for (const late of ['change', 'blur']) dialog.value!.addEventListener(late, (event) => event.stopPropagation(), true);
  // Closing, unlike mere removal, gives the focus back to where it was.
  dialog.value!.close();
});

function leave(): void {
  commitTyping();
  emit('close');
}

// Put away with its screen, it would come back no longer modal.
onDeactivated(leave);
</script>

<template>
  <dialog ref="dialog" :aria-label="title" :style="{ width: `${width}px` }" @cancel.prevent="leave">
    <div class="stack">
      <div class="row">
        <h2 class="grow">{{ title }}</h2>
        <button class="quiet" aria-label="Close" @click="emit('close')">✕</button>
      </div>
      <slot />
    </div>
    <NoticeBar :dialog="id" />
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
