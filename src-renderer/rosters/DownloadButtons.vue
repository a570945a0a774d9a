<script setup lang="ts">
import { computed } from 'vue';
import { call } from '../bridge';
import { SOURCES, useDownloads, type Source } from './downloads';
import { useRosters } from './store';

/** While catalogues are fetched or read, their progress takes the place of the buttons. */
defineProps<{ sources: Source[] }>();
const downloads = useDownloads();
const rosters = useRosters();
const share = computed(() => {
  const { bytes = 0, total } = downloads.progress ?? {};
  return rosters.readShare || (total ? bytes / total : undefined);
});
</script>

<template>
  <div v-if="downloads.progress || rosters.readShare" class="row">
    <progress
      class="grow"
      :aria-label="rosters.readShare ? 'Reading' : 'Download'"
      v-bind="share ? { value: share } : {}"
    />
    {{ rosters.readShare ? 'Reading…' : `${(downloads.progress!.bytes / 1e6).toFixed(1)} MB` }}
    <button v-if="downloads.progress" @click="call('cancelDownload')">Cancel</button>
  </div>
  <div v-else class="row tight">
    <button
      v-for="source in sources"
      :key="source"
      class="primary grow"
      :title="SOURCES[source].help"
      @click="downloads.download(source)"
    >
      Get all {{ SOURCES[source].name }}
    </button>
    <slot />
  </div>
</template>
