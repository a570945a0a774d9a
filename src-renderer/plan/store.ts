import { defineStore } from 'pinia';
import { computed } from 'vue';
import { planSchema, type Plan, type Played } from '@shared/games/kill-team/plan/schema';
import { plain } from '../bridge';
import { keepSteps } from '../forms/history';
import { remembered } from '../remembered';
import { EXAMPLE } from './example';

export const usePlan = defineStore('plan', () => {
  const accept = (kept: Plan): unknown => planSchema.parse(kept);
  const stored = remembered<Plan>('plan', EXAMPLE, accept);
  const history = keepSteps('plan', stored, accept);
  const plan = computed({ get: (): Plan => stored.value, set: (next: Plan) => history.edit(plain(next)) });
  const open = (next: Plan): void => history.replace(next);

  const setPlayed = (played: Played[]): void => open({ ...stored.value, played: played.length ? played : undefined });
  const play = (played: Played): void => setPlayed([...(stored.value.played ?? []), played]);
  const undoStep = (): void => setPlayed(stored.value.played?.slice(0, -1) ?? []);

  return { plan, history, open, play, undoStep };
});
