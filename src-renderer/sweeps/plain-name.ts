import { computed, type ComputedRef, type Ref } from 'vue';
import type { SweepJob } from '@shared/analysis/job';
import { axesName, sweepName } from '@shared/analysis/sweep/name';
import type { Sweep } from '@shared/analysis/sweep/sweep';
import { call } from '../bridge';
import { useLive } from '../live';
import { useRuns } from '../shared-stores/runs';

/** Only the newest are read, and they are the ones beside it in the list. */
const MOST_NAMESAKES = 5;

/** The name of a sweep that the user has not named. */
export function usePlainName(draft: Ref<Sweep>): ComputedRef<string> {
  const runs = useRuns();
  const ids = computed(() => {
    const start = `${axesName(draft.value)} (`;
    const namesakes = runs.list('sweep').filter(({ name }) => `${name} (`.startsWith(start));
    return namesakes.slice(0, MOST_NAMESAKES).map(({ id }) => id);
  });
  const sweepOf = async (id: number): Promise<Sweep> => ((await call('getRun', { id })).job as SweepJob).sweep;
  const { shown, busy } = useLive(
    () => ids.value,
    (each) => Promise.all(each.map(sweepOf)),
  );
  return computed(() => sweepName(draft.value, busy.value ? [] : (shown.value?.value ?? [])));
}
