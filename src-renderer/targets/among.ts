import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { UnitRanking } from '@shared/games/warhammer-40k/questions/schema';
import { STANDARD_TARGETS } from '@shared/games/warhammer-40k/roster/built-in';
import { useLibrary } from '../library/store';
import { remembered } from '../remembered';
import type { Asked } from '@shared/questions';
import { useArmies } from './armies';

interface Among {
  key: string;
  label: string;
  /** One or the other. */
  others?: UnitRanking['others'];
  filter?: Asked<'libraryArmies'>;
}

/** What a unit is ranked among: an army, a faction of the library, or all of it. */
export const useAmong = defineStore('among', () => {
  const [armies, library] = [useArmies(), useLibrary()];
  const kept = remembered('ranking among', '');
  const legends = remembered('ranking legends', false);
  const all = computed((): Among[] => {
    const factions = library.factions.filter(({ datasheets }) => datasheets);
    const filterOf = (factionId?: string): Among['filter'] => ({ factionId, legends: legends.value });
    return [
      ...(factions.length ? [{ key: 'library', label: 'The whole library', filter: filterOf() }] : []),
      ...armies.entries.map(({ key, army }) => ({ key, label: army.name, others: [army] })),
      ...factions.map(({ id, name }) => ({ key: `faction ${id}`, label: `Library: ${name}`, filter: filterOf(id) })),
    ];
  });
  const chosen = computed(
    () =>
      all.value.find(({ key }) => key === kept.value) ??
      all.value.find(({ others }) => others?.[0] === STANDARD_TARGETS)!,
  );
  const options = computed(() => all.value.map(({ key, label }) => [key, label] as const));
  return { kept, legends, chosen, options };
});
