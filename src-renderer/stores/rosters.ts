import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Roster } from '@shared/roster/roster';
import { call } from '../bridge';

export const useRosters = defineStore('rosters', () => {
  const all = shallowRef<Roster[]>([]);

  async function importFiles(): Promise<void> {
    const reading = await call('openRosters');
    if (reading) all.value = [...reading.rosters, ...all.value];
  }

  return { all, importFiles };
});
