<script setup lang="ts">
import { useApp } from '../shared-stores/app';

/** A dialog makes all that is outside it inert, so each has one of these, and only the topmost shows the notice. */
defineProps<{ dialog?: string }>();
const app = useApp();

/** Puts the notice above the dialog, and in the window's corner. A dialog that is leaving with its screen is skipped. */
const vRaised = { mounted: (element: HTMLElement): void => (element.isConnected ? element.showPopover() : undefined) };
</script>

<template>
  <div
    v-if="app.notice && app.dialogs.at(-1) === dialog"
    :key="app.notice.text"
    v-raised
    popover="manual"
    class="notice"
    :class="{ problem: app.notice.failed }"
    :role="app.notice.failed ? 'alert' : 'status'"
  >
    {{ app.notice.text }}
    <button v-if="app.notice.failed" @click="app.notice = undefined">Dismiss</button>
  </div>
</template>

<style scoped>
.notice {
  inset: auto 20px 20px auto;
  max-width: 560px;
  padding: 10px 14px;
  border: 1px solid var(--edge);
  border-radius: 8px;
  box-shadow: 0 6px 24px #0004;
}
.notice:not(.problem) {
  background: var(--ink);
  color: var(--paper);
}
</style>
