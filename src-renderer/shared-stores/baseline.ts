import { computed, reactive, ref } from 'vue';
import type { Run } from '@shared/api';
import { showTime } from '@shared/base/words';
import { remembered } from '../remembered';
import { useApp } from './app';
import { useRuns } from './runs';

export interface Baseline {
  id: number | undefined;
  readonly run: Run | undefined;
  /** The name of the run that was chosen, once it is no longer stored. */
  readonly deleted: string | undefined;
}

/** The run that another is set against. It survives a restart. */
export function useBaseline(key: string): Baseline {
  const runs = useRuns();
  const chosen = remembered<Pick<Run, 'id' | 'name' | 'createdAt'> | null>(key, null);
  const isListed = ref(false);
  runs.refresh().then(() => (isListed.value = true), useApp().fail);
  const run = computed(() => {
    const found = chosen.value && runs.byId.get(chosen.value.id);
    // In another database, or after a restore, the id may be another run's.
    return found && found.createdAt === chosen.value!.createdAt ? found : undefined;
  });
  const id = computed({
    get: () => run.value?.id,
    set(next) {
      const picked = runs.byId.get(next ?? 0);
      chosen.value = picked ? { id: picked.id, name: picked.name, createdAt: picked.createdAt } : null;
    },
  });
  const deleted = computed(() => (isListed.value && !run.value ? chosen.value?.name : undefined));
  return reactive({ id, run, deleted });
}

/** The runs to choose from. Those of one name, as before and after an import, are told apart by their time. */
export function baselineOptions(runs: Run[]): (readonly [number | undefined, string])[] {
  const named = ({ id, name, createdAt }: Run): string =>
    runs.some((other) => other.id !== id && other.name === name) ? `${name} · ${showTime(createdAt)}` : name;
  return [[undefined, 'none'], ...runs.map((run) => [run.id, named(run)] as const)];
}
