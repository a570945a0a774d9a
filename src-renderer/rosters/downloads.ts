import { defineStore } from 'pinia';
import { computed, reactive, ref } from 'vue';
import type { Progress } from '@shared/api';
import { check } from '@shared/base/check';
import { addressSchema, ARMIES_ADDRESS, KILL_TEAMS_ADDRESS } from '@shared/documents';
import { bridge, call } from '../bridge';
import { shelfOf } from '../shared-stores/documents';
import { useRosters } from './store';

/** The sets of catalogues, by the setting that holds another address for each. */
export const SOURCES = {
  killTeamsAddress: {
    name: 'Kill Teams',
    address: KILL_TEAMS_ADDRESS,
    help: "Downloads the community's BSData catalogues. Your edits are kept.",
  },
  armiesAddress: {
    name: 'armies',
    address: ARMIES_ADDRESS,
    help: "Downloads the community's BSData catalogues for Warhammer 40,000 into the unit library.",
  },
};
export type Source = keyof typeof SOURCES;

export const useDownloads = defineStore('downloads', () => {
  const rosters = useRosters();
  const settings = shelfOf('settings');
  const stored = computed(() => settings.all.value.at(0));
  const typed = reactive<Partial<Record<Source, string>>>({});
  const addressOf = (source: Source): string => typed[source] ?? stored.value?.body[source] ?? '';
  const checked = (source: Source): string | undefined =>
    addressOf(source) ? check(addressSchema, addressOf(source), 'The download address') : undefined;

  async function saveAddress(source: Source): Promise<void> {
    await settings.save('Settings', { ...stored.value?.body, [source]: checked(source) }, stored.value?.id);
  }

  const progress = ref<Progress>();
  bridge.onDownload((latest) => (progress.value &&= latest));

  async function download(source: Source): Promise<void> {
    const { name, address } = SOURCES[source];
    progress.value = { bytes: 0, total: null };
    try {
      await settings.loaded;
      await rosters.receive(() => call('downloadCatalogues', { name, address: checked(source) ?? address }));
    } finally {
      progress.value = undefined;
    }
  }

  return { typed, addressOf, saveAddress, progress, download };
});
