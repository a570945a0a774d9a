<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { useApp } from '../shared-stores/app';
import SearchDialog from './SearchDialog.vue';
import type { Shown } from './shown';

const app = useApp();
const isMac = navigator.userAgent.includes('Macintosh');
const searching = ref(false);
const shown = shallowRef<Shown>();

/** Not over another dialog, whose work would be lost with its screen. */
function open(): void {
  if (!app.dialogs.length) searching.value = true;
}
defineExpose({ open });

// The menu has this key too, but the window hears it sooner, so the first letters typed are not lost.
window.addEventListener('keydown', (event) => {
  if (event.key.toLowerCase() !== 'k' || !(isMac ? event.metaKey : event.ctrlKey) || event.altKey) return;
  event.preventDefault();
  open();
});
</script>

<template>
  <button class="search muted" :aria-keyshortcuts="isMac ? 'Meta+K' : 'Control+K'" @click="open">
    Search <kbd class="small" aria-hidden="true">{{ isMac ? '⌘K' : 'Ctrl+K' }}</kbd>
  </button>
  <SearchDialog v-if="searching" :show="(result) => (shown = result)" @close="searching = false" />
  <component :is="shown.dialog" v-else-if="shown" v-bind="shown.props" @close="shown = undefined" />
</template>

<style scoped>
.search {
  display: flex;
  flex: 0 1 240px;
  align-items: center;
  align-self: center;
  justify-content: space-between;
  gap: 12px;
  margin-left: auto;
  background: var(--inset);
}
kbd {
  font-family: inherit;
}
</style>
