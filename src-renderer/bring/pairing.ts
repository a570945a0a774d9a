import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { Team } from '@shared/games/kill-team/roster/team';
import { remembered } from '../remembered';
import { useRosters } from '../rosters/store';

/** My team and theirs, which What to bring and the game sheet share. A roster that has gone gives way to the next. */
export const usePairing = defineStore('pairing', () => {
  const rosters = useRosters();
  const keys = remembered('pairing', { team: '', opponents: [] as string[] });
  const teams = computed(() =>
    rosters.entries.flatMap(({ key, roster, editable }) =>
      roster.game === 'kill-team' ? [{ key, roster, editable: editable as Team }] : [],
    ),
  );
  const team = computed(() => teams.value.find(({ key }) => key === keys.value.team) ?? teams.value[0]);
  const opponents = computed(() => {
    const kept = keys.value.opponents.flatMap((key) => teams.value.filter((entry) => entry.key === key));
    return kept.length ? kept : [teams.value[1]];
  });
  return { keys, teams, team, opponents, loaded: rosters.loaded };
});
