import type { Habit, ShootScenario } from '../../schema';
import { startOf } from '../../state';
import { aimIn } from '../shoot/aim';
import { graphOf } from '../dice-step/dice-step';
import { critsOf, normalsOf, successesOf } from '../dice-step/result';
import { volleyOf } from '../shoot/shoot';
import { defenceOf, type Defence } from '../shoot/volley';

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

/** What to do against each attack result of the first round, when both players play best. */
export function coverChoices(scenario: ShootScenario): CoverChoice[] {
  const sidesWith = (cover: Habit): ReturnType<typeof volleyOf>['sides'] =>
    volleyOf({ ...scenario, play: { ...scenario.play, cover } }).sides;
  const defenceWith = (cover: Habit): Defence => defenceOf(...sidesWith(cover), aimIn(scenario, startOf(scenario)));
  const [always, never, optimal] = [defenceWith('always'), defenceWith('never'), defenceWith('optimal')];
  const graph = graphOf(sidesWith('optimal')[0]);
  const choices = new Map<number, CoverChoice>();
  optimal.attackChances(graph).forEach((chance, i) => {
    const end = graph.ends[i];
    const [crits, normals] = [critsOf(end), normalsOf(end)];
    const key = successesOf(end);
    const [inCover, rolling, best] = [always, never, optimal].map((defence) => defence.replyTo(end).score);
    if (chance > 0)
      choices.set(key, { crits, normals, chance: chance + (choices.get(key)?.chance ?? 0), inCover, rolling, best });
  });
  return [...choices.values()];
}
