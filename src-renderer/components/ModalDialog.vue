<script setup lang="ts">
import { onActivated, onBeforeUnmount, onDeactivated, onMounted, useId, useTemplateRef } from 'vue';
import { useApp } from '../shared-stores/app';
import { commitTyping } from '../typing';
import NoticeBar from './NoticeBar.vue';

const { width = 440, unsaved } = defineProps<{
  title: string;
  width?: number;
  /** Closing would lose work, so it asks first. */
  unsaved?: boolean;
}>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
const { dialogs, confirm } = useApp();
const id = useId();

function show(): void {
  if (dialog.value!.open) return;
  dialog.value!.showModal();
  dialogs.push(id);
  window.addEventListener('keydown', onKey);
}

function hide(): void {
  window.removeEventListener('keydown', onKey);
  if (dialogs.includes(id)) dialogs.splice(dialogs.indexOf(id), 1);
  // Closing, unlike mere removal, gives the focus back to where it was.
  dialog.value!.close();
}

async function leave(): Promise<void> {
  if (unsaved && !(await confirm('Discard what you have changed?', 'Discard'))) return;
  commitTyping();
  emit('close');
}

/** Left to the browser, a second Escape closes a dialog whatever it answers. */
function onKey(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing || dialogs.at(-1) !== id) return;
  const box = event.target;
  if (box instanceof HTMLInputElement && box.type === 'search' && box.value) return;
  event.preventDefault();
  if (!event.repeat) void leave();
}

onMounted(show);
onBeforeUnmount(() => {
  // A box that commits now would write to something that its owner has let go of.
  for (const late of ['change', 'blur']) dialog.value!.addEventListener(late, (event) => event.stopPropagation(), true);
  hide();
});
// Put away with its screen, it would come back no longer modal.
onDeactivated(() => (unsaved ? hide() : leave()));
onActivated(show);
</script>

<template>
  <dialog ref="dialog" :aria-label="title" :style="{ width: `${width}px` }" @cancel.prevent="leave">
    <div class="stack">
      <div class="row">
        <h2 class="grow">{{ title }}</h2>
        <button class="quiet" aria-label="Close" @click="leave">✕</button>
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
