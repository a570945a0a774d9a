<script setup lang="ts">
import { computed, nextTick, ref } from 'vue';
import type { Progress } from '@shared/api';
import { addressSchema, KILL_TEAMS_ADDRESS } from '@shared/documents';
import { PASTED } from '@shared/analysis/rosters/library';
import { check } from '@shared/base/check';
import { bridge, call } from '../bridge';
import ModalDialog from '../components/ModalDialog.vue';
import { shelfOf } from '../shared-stores/documents';
import { useRosters } from './store';
import { bytesOf } from './dropped';

const rosters = useRosters();
const settings = shelfOf('settings');
const stored = computed(() => settings.all.value.at(0));
const typed = ref<string>();
const address = computed({
  get: () => typed.value ?? stored.value?.body.killTeamsAddress ?? '',
  set: (text) => (typed.value = text),
});
const checkedAddress = (): string | undefined =>
  address.value ? check(addressSchema, address.value, 'The download address') : undefined;

async function saveAddress(): Promise<void> {
  await settings.save('Settings', { ...stored.value?.body, killTeamsAddress: checkedAddress() }, stored.value?.id);
}

const progress = ref<Progress>();
bridge.onDownload((latest) => (progress.value &&= latest));

async function download(): Promise<void> {
  progress.value = { bytes: 0, total: null };
  try {
    await settings.loaded;
    await rosters.receive(() =>
      call('downloadCatalogues', { name: 'Kill Teams', address: checkedAddress() ?? KILL_TEAMS_ADDRESS }),
    );
  } finally {
    progress.value = undefined;
  }
}

const pasting = ref(false);
const cells = ref('');

/** Refused cells stay in the box, to be put right. */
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
      <button class="grow" @click="pasting = true">Paste cells…</button>
    </div>
    <div v-if="progress" class="row">
      <progress
        class="grow"
        aria-label="Download"
        v-bind="progress.total ? { value: progress.bytes, max: progress.total } : {}"
      />
      {{ (progress.bytes / 1e6).toFixed(1) }} MB
      <button @click="call('cancelDownload')">Cancel</button>
    </div>
    <button
      v-else
      class="primary"
      title="Downloads the community's BSData catalogues. Your edits are kept."
      @click="download"
    >
      Get all Kill Teams
    </button>
    <details class="small">
      <summary class="muted">Download address</summary>
      <label class="field">
        <span>A zip of catalogues. Leave it empty for BSData on GitHub.</span>
        <input
          v-model.trim="address"
          type="text"
          aria-label="Download address"
          :placeholder="KILL_TEAMS_ADDRESS"
          @change="saveAddress"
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
    <ModalDialog v-if="pasting" title="Paste cells" :width="720" @close="pasting = false">
      <p class="muted">Copy the cells from a spreadsheet with their row of headings, one weapon to a row.</p>
      <textarea
        v-model="cells"
        aria-label="Cells"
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
