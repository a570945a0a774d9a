import { computed, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { Chosen } from '@shared/analysis/rosters/chosen';
import type { DatasheetKey, OpenedDatasheet } from '@shared/analysis/rosters/datasheets';
import { defaultChoices } from '@shared/games/warhammer-40k/library/build';
import { same } from '@shared/model/merge';
import { ask, useLive } from '../live';
import { useLibrary } from './store';

export interface ChosenUnit {
  opened: ComputedRef<OpenedDatasheet | undefined>;
  chosen: ShallowRef<Chosen | undefined>;
  /** Its size or wargear is no longer the default. */
  isEdited: ComputedRef<boolean>;
  busy: Ref<boolean>;
  error: Ref<string>;
}

/** Fetches a datasheet, and starts on its default choices. */
export function useChosenUnit(source: () => DatasheetKey | undefined): ChosenUnit {
  const library = useLibrary();
  const { shown, busy, error } = useLive(
    () => source() && { factionId: source()!.factionId, id: source()!.id, version: library.version },
    ({ version: _, ...key }, stale) => ask('openDatasheet', key, stale),
  );
  const opened = computed(() => shown.value?.value);
  const chosen = shallowRef<Chosen>();
  watch(opened, (next) => {
    chosen.value = next && {
      datasheet: next.datasheet,
      edition: next.edition,
      choices: defaultChoices(next.datasheet),
    };
  });
  const isEdited = computed(() =>
    Boolean(chosen.value && !same(chosen.value.choices, defaultChoices(chosen.value.datasheet))),
  );
  return { opened, chosen, isEdited, busy, error };
}
