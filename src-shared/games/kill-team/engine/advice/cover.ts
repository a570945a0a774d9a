import type { Habit, Play, ShootScenario } from '../../schema';
import { aimIn } from '../shoot/aim';
import { graphOf } from '../dice-step/dice-step';
import { critsOf, normalsOf, successesOf } from '../dice-step/result';
import { resolveEffects, type Pair, type Pairings } from '../resolve-effects';
import { NO_PLAY } from '../variants';
import type { Defence } from '../shoot/defence';
import { bestVolley, defenceOf } from '../shoot/volley';

/** One attack result, with the attacker's objective after each reply to it. */
export interface CoverChoice {
  crits: number;
  normals: number;
  chance: number;
  inCover: number;
  rolling: number;
  /** Below both only when the best reply takes some of several cover saves. */
  best: number;
}

const plays = new WeakMap<Play, Record<Habit, Play>>();

/** The same objects each time, because caches know a scenario's parts by identity. */
function withEachHabit(play = NO_PLAY): Record<Habit, Play> {
  const withHabit = (cover: Habit): Play => ({ ...play, cover });
  if (!plays.has(play))
    plays.set(play, { always: withHabit('always'), never: withHabit('never'), optimal: withHabit('optimal') });
  return plays.get(play)!;
}

/** Both operatives under each habit with cover. What is picked before the roll is what best play picks, in all three. */
function sidesByHabit(scenario: ShootScenario): (cover: Habit) => Pair {
  const pairingsWith = (cover: Habit): Pairings =>
    resolveEffects({ ...scenario, play: withEachHabit(scenario.play)[cover] });
  const pairings = pairingsWith('optimal');
  const all = pairings.flat();
  const picked = all.length > 1 ? all.indexOf(bestVolley(pairings, aimIn(scenario)).sides) : 0;
  return (cover) => (cover === 'optimal' ? all : pairingsWith(cover).flat())[picked];
}

/** Whether the target has a cover save left to take, after Saturate and the like. */
export function hasCoverSave(scenario: ShootScenario): boolean {
  const { unrolled, vantage } = sidesByHabit(scenario)('optimal')[1].pool;
  return unrolled > 0 || vantage;
}

/** What to do against each attack result of the first round, when both players play best. */
export function coverChoices(scenario: ShootScenario): CoverChoice[] {
  const sidesWith = sidesByHabit(scenario);
  const defenceWith = (cover: Habit): Defence => defenceOf(...sidesWith(cover), aimIn(scenario));
  const [always, never, optimal] = [defenceWith('always'), defenceWith('never'), defenceWith('optimal')];
  const graph = graphOf(sidesWith('optimal')[0]);
  const choices = new Map<number, CoverChoice>();
  optimal.attackChances(graph).forEach((chance, i) => {
    const end = graph.ends[i];
    const [crits, normals] = [critsOf(end), normalsOf(end)];
    const key = successesOf(end);
    const [inCover, rolling, best] = [always, never, optimal].map((defence) => defence.scoreOf(end));
    if (chance > 0)
      choices.set(key, { crits, normals, chance: chance + (choices.get(key)?.chance ?? 0), inCover, rolling, best });
  });
  return [...choices.values()];
}
