<script setup lang="ts">
import { ref } from 'vue';
import { call } from '../bridge';
import { useApp } from '../shared-stores/app';
import { useRosters } from './store';
import { bytesOf, droppedFiles } from './dropped';

const app = useApp();
const rosters = useRosters();
/** Each element that a drag crosses reports its own entering and leaving. */
const depth = ref(0);

/** Dragged text is left to the inputs. The listeners last as long as the window, as this does. */
function onFiles(type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', act?: (dragged: DataTransfer) => void): void {
  window.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    act?.(event.dataTransfer);
  });
}

onFiles('dragenter', () => depth.value++);
onFiles('dragleave', () => (depth.value = Math.max(0, depth.value - 1)));
onFiles('dragover');
onFiles('drop', (dragged) => {
  depth.value = 0;
  rosters
    .receive(async () => call('importRosters', { files: await bytesOf(await droppedFiles(dragged)) }))
    .catch(app.fail);
});
</script>

<template>
  <p v-if="depth" class="target lead">Drop rosters, catalogues or a folder to import them</p>
  <p v-else-if="rosters.importing" class="busy muted" role="status">
    Importing… <progress v-if="rosters.readShare" aria-label="Import" :value="rosters.readShare" />
  </p>
</template>

<style scoped>
.target {
  position: fixed;
  z-index: 9;
  inset: 8px;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: 10px;
  background: color-mix(in srgb, var(--tint) 90%, transparent);
  pointer-events: none;
}
.busy {
  position: fixed;
  z-index: 1;
  bottom: 14px;
  right: 14px;
  padding: 4px 10px;
  background: var(--paper);
  border: 1px solid var(--rule);
  border-radius: 8px;
}
progress {
  width: 120px;
}
</style>
