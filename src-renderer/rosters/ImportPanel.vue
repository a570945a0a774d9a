<script setup lang="ts">
import { nextTick, ref } from 'vue';
import { PASTED } from '@shared/analysis/rosters/library';
import { call } from '../bridge';
import ModalDialog from '../components/ModalDialog.vue';
import DownloadButtons from './DownloadButtons.vue';
import { SOURCES, useDownloads, type Source } from './downloads';
import { useRosters } from './store';
import { bytesOf } from './dropped';

const rosters = useRosters();
const downloads = useDownloads();
const sources = Object.keys(SOURCES) as Source[];

const pasting = ref(false);
const cells = ref('');

/** Refused text stays in the box, to be put right. */
function importCells(): Promise<void> {
  return rosters.receive(async () => {
    const report = await call('importRosters', { files: await bytesOf([new File([cells.value], `${PASTED}.tsv`)]) });
    [pasting.value, cells.value] = [false, ''];
    await nextTick();
    return report;
  });
}
</script>

<template>
  <section class="stack" aria-label="Import">
    <div class="row tight">
      <button class="grow" @click="rosters.importFiles()">Import files…</button>
      <button @click="rosters.importFolder()">Folder…</button>
      <button class="grow" @click="pasting = true">Paste…</button>
    </div>
    <DownloadButtons :sources="sources" />
    <details class="small">
      <summary class="muted">Download addresses</summary>
      <p class="muted">Each is a zip of catalogues. Leave it empty for BSData on GitHub.</p>
      <label v-for="source in sources" :key="source" class="field">
        <span>Address for {{ SOURCES[source].name }}</span>
        <input
          type="text"
          :value="downloads.addressOf(source)"
          :placeholder="SOURCES[source].address"
          @input="downloads.typed[source] = ($event.target as HTMLInputElement).value.trim()"
          @change="downloads.saveAddress(source)"
        />
      </label>
    </details>
    <p class="small muted">
      You can also drop files or a folder on this window.
      <button v-if="rosters.report" class="quiet" @click="rosters.reportShown = true">Last import report</button>
      <button
        v-if="rosters.entries.some(({ saved }) => saved?.body.imported)"
        class="quiet"
        @click="rosters.compare({})"
      >
        What changed in all rosters…
      </button>
    </p>
    <ModalDialog v-if="pasting" title="Paste a list or cells" :width="720" @close="pasting = false">
      <p class="muted">
        A Warhammer 40,000 list from the official app, New Recruit, ListForge or War Organ takes its stats from the
        catalogues that you have stored. Copy a spreadsheet's cells with their row of headings, one weapon to a row.
      </p>
      <textarea
        v-model="cells"
        aria-label="List or cells"
        rows="12"
        wrap="off"
        autofocus
        :placeholder="'Operative\tSave\tWounds\tWeapon\tType\tATK\tHIT\tDMG\tRules\nScout\t5+\t8\tCarbine\tranged\t4\t3+\t2/3\tLethal 5+'"
      />
      <div class="row">
        <button class="primary" :disabled="!cells.trim() || rosters.importing > 0" @click="importCells">Import</button>
      </div>
    </ModalDialog>
  </section>
</template>

<style scoped>
textarea {
  tab-size: 14;
}
summary {
  cursor: pointer;
}
</style>
