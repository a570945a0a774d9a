import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { planSchema, type Plan, type Played } from '@shared/games/kill-team/plan/schema';
import { plain } from '../bridge';
import { remembered } from '../remembered';
import { EXAMPLE } from './example';

const MOST_KEPT = 30;

const hasLostOperative = (before: Plan, after: Plan): boolean =>
  (['attackers', 'targets'] as const).some((side) =>
    before[side].some(({ name }) => !after[side].some((other: { name: string }) => other.name === name)),
  );

export const usePlan = defineStore('plan', () => {
  const stored = remembered<Plan>('plan', EXAMPLE, (kept) => planSchema.parse(kept));
  /** The plans that others took the place of, latest last. */
  const replaced = shallowRef<Plan[]>([]);

  function open(next: Plan): void {
    replaced.value = [...replaced.value, plain(stored.value)].slice(-MOST_KEPT);
    stored.value = plain(next);
  }

  function back(): void {
    stored.value = replaced.value.at(-1)!;
    replaced.value = replaced.value.slice(0, -1);
  }

  const plan = computed({
    get: (): Plan => stored.value,
    set(next: Plan): void {
      if (stored.value.played?.length || hasLostOperative(stored.value, next)) open(next);
      else stored.value = plain(next);
    },
  });

  function setPlayed(played: Played[]): void {
    stored.value = plain({ ...stored.value, played: played.length ? played : undefined });
  }
  const play = (played: Played): void => setPlayed([...(stored.value.played ?? []), played]);
  const undo = (): void => setPlayed(stored.value.played?.slice(0, -1) ?? []);

  return { plan, replaced, open, back, play, undo };
});
