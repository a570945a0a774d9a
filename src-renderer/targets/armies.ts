import { defineStore } from 'pinia';
import { computed } from 'vue';
import { check } from '@shared/base/check';
import { switchSections } from '@shared/games/warhammer-40k/matchup-fields';
import { attackSchema, type Attack } from '@shared/games/warhammer-40k/questions/schema';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import { asPreferred, preferencePaths } from '../forms/preferences';
import { remembered } from '../remembered';
import { useRosters } from '../rosters/store';

/** The armies to choose from, and the action and switches that both 40k questions share. */
export const useArmies = defineStore('armies', () => {
  const rosters = useRosters();
  const entries = computed(() =>
    rosters.entries.flatMap(({ key, roster }) => (roster.game === 'warhammer-40k' ? [{ key, army: roster }] : [])),
  );
  const kept = remembered<Attack>('40k attack', { action: 'shoot', switches: {} }, (stored) =>
    check(attackSchema, stored, 'the attack'),
  );
  const sections = computed(() => switchSections({ ...kept.value, attackers: [], defenders: [] }));
  const inBar = computed(() => preferencePaths(sections.value));
  const attack = computed({
    get: (): Attack => ({ ...kept.value, switches: asPreferred(kept.value.switches, sections.value) }),
    set: (next) => (kept.value = next),
  });

  /** An army that has gone gives way to the one at `otherwise`. */
  const entryOf = (key: string, otherwise = 0): { key: string; army: Army } =>
    entries.value.find((entry) => entry.key === key) ?? entries.value[otherwise];
  const keyOf = (army: Army): string => entries.value.find((entry) => entry.army === army)?.key ?? '';

  return { entries, attack, sections, inBar, entryOf, keyOf };
});
