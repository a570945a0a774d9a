import { defineStore } from 'pinia';
import { computed } from 'vue';
import { unitNames } from '@shared/games/warhammer-40k/questions/pairs';
import { armySchema, type Army } from '@shared/games/warhammer-40k/roster/army';
import { fieldedUnits } from '@shared/games/warhammer-40k/roster/fielded';
import { remembered } from '../remembered';
import { useArmies } from './armies';

const FROM_LIBRARY = 'library';

/** The unit that a ranking is about: one of an army, or the one last chosen from the library. */
export const useUnit = defineStore('ranked unit', () => {
  const armies = useArmies();
  const kept = remembered('ranking unit', { army: '', unit: '' });
  const fromLibrary = remembered<Army | null>('ranking datasheet', null, armySchema.nullable().parse);
  const sources = computed(() => [
    ...armies.entries.filter(({ army }) => army.units.length),
    ...(fromLibrary.value ? [{ key: FROM_LIBRARY, army: fromLibrary.value }] : []),
  ]);
  const source = computed(() => sources.value.find(({ key }) => key === kept.value.army) ?? sources.value[0]);
  const names = computed(() => unitNames(source.value.army));
  const firstToShoot = computed(() => {
    const at = fieldedUnits(source.value.army).findIndex((unit) => unit.volleys('ranged').length);
    return names.value[at] ?? names.value[0];
  });
  const chosen = computed(() => ({
    army: source.value.army,
    unit: names.value.includes(kept.value.unit) ? kept.value.unit : firstToShoot.value,
  }));

  function take(army: Army): void {
    fromLibrary.value = { ...army, name: 'From the library' };
    kept.value = { army: FROM_LIBRARY, unit: '' };
  }

  return { kept, sources, source, names, chosen, take };
});
