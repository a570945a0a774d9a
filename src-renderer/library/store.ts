import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { DatasheetKey } from '@shared/analysis/rosters/datasheets';
import type { FactionSummary } from '@shared/analysis/rosters/library';
import { plural } from '@shared/base/words';
import { call } from '../bridge';
import { useRosters } from '../rosters/store';
import { useApp } from '../shared-stores/app';

/** Where a search of the unit library starts. */
export interface SearchStart {
  text?: string;
  datasheet?: DatasheetKey;
}

/** The factions of the 40k unit library. Their datasheets stay in the query workers. */
export const useLibrary = defineStore('library', () => {
  const app = useApp();
  const rosters = useRosters();
  /** Undefined until they are read. */
  const listed = shallowRef<FactionSummary[]>();
  const factions = computed(() => listed.value ?? []);
  const isEmpty = computed(() => listed.value?.every(({ datasheets }) => !datasheets) ?? false);
  /** Goes up when the library may have changed, so that an answer which read it is asked for again. */
  const version = ref(0);

  async function reload(): Promise<void> {
    if (listed.value) version.value++;
    listed.value = await call('listFactions');
  }
  watch(
    () => rosters.report,
    () => reload().catch(app.fail),
    { immediate: true },
  );

  async function remove(gone: FactionSummary[]): Promise<void> {
    const what = gone.length === 1 ? `“${gone[0].name}”` : plural(gone.length, 'faction');
    if (!(await app.confirm(`Remove ${what} from the unit library? Your armies keep their units.`, 'Remove'))) return;
    await call('deleteFactions', { ids: gone.map(({ id }) => id) });
    await reload();
  }

  /** Set while the library is open on the Rosters screen. */
  const browsing = shallowRef<SearchStart>();
  const browse = (start: SearchStart = {}): void => void ([browsing.value, app.screen] = [start, 'Rosters']);

  return { factions, isEmpty, version, remove, browsing, browse };
});
