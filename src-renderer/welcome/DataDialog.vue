<script setup lang="ts">
import { watch } from 'vue';
import ModalDialog from '../components/ModalDialog.vue';
import DownloadButtons from '../rosters/DownloadButtons.vue';
import { SOURCES, type Source } from '../rosters/downloads';
import { useRosters } from '../rosters/store';

const emit = defineEmits<{ close: [] }>();
const rosters = useRosters();
watch(
  () => rosters.report,
  () => emit('close'),
);
</script>

<template>
  <ModalDialog title="Get the game's data" :width="480" @close="emit('close')">
    <p>
      Critmap comes with a few invented teams and armies. The real ones are in the community's BSData catalogues, which
      it can download from GitHub.
    </p>
    <DownloadButtons :sources="Object.keys(SOURCES) as Source[]" />
    <div class="row tight">
      <span class="grow muted">Or use a copy that you have:</span>
      <button @click="rosters.importFiles()">Import files…</button>
      <button @click="rosters.importFolder()">Folder…</button>
    </div>
  </ModalDialog>
</template>
