import { graphOf } from '../engine/dice-step/dice-step';
import { critsOf, normalsOf, successesOf } from '../engine/dice-step/result';
import { woundsLeftOf, type Habit, type ShootScenario } from '../schema';
import { volleyOf } from '../engine/shoot/shoot';
import { defenceOf, type Defence } from '../engine/shoot/volley';
import { sum } from '../../../base/lists';
import type { TextAnswer } from '../../../tables/text-answer';
import { NOISE, showChance } from '../../../tables/numbers';
import { figure } from '../../../tables/table';
import { captionOf } from '../../describe';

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
export function coverCard(scenario: ShootScenario): CoverChoice[] {
  const left = woundsLeftOf(scenario.defender, 'defender');
  const sidesWith = (cover: Habit): ReturnType<typeof volleyOf>['sides'] =>
    volleyOf({ ...scenario, play: { ...scenario.play, cover } }).sides;
  const defenceWith = (cover: Habit): Defence =>
    defenceOf(...sidesWith(cover), scenario.play?.objective === 'kill' ? left : undefined);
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

/** The better reply, and what it saves. */
export function adviceFor({ inCover, rolling, best }: CoverChoice): {
  word: 'Cover' | 'Roll' | 'Some' | 'Either';
  margin: number;
} {
  if (best < Math.min(inCover, rolling) - NOISE) return { word: 'Some', margin: Math.min(inCover, rolling) - best };
  if (Math.abs(inCover - rolling) < NOISE) return { word: 'Either', margin: 0 };
  return inCover < rolling ? { word: 'Cover', margin: rolling - inCover } : { word: 'Roll', margin: inCover - rolling };
}

export function coverAnswer(scenario: ShootScenario, choices = coverCard(scenario)): TextAnswer {
  const aimsToKill = scenario.play?.objective === 'kill';
  const rolls = sum(choices.filter((choice) => adviceFor(choice).word === 'Roll').map(({ chance }) => chance));
  const rows = choices
    .toSorted((a, b) => a.crits - b.crits || a.normals - b.normals)
    .map((choice) => {
      const { word, margin } = adviceFor(choice);
      return [
        String(choice.crits),
        String(choice.normals),
        word,
        figure(margin, { chance: aimsToKill }),
        figure(choice.chance, { chance: true }),
      ];
    });
  const columns = ['Crits', 'Normals', 'Choice', aimsToKill ? 'Kill chance saved' : 'Damage saved', 'How often'];
  return {
    title: 'After the attack roll: take cover or roll?',
    sentences: [`Rolling is right against ${showChance(rolls)} of attacks.`],
    list: { columns, heads: 2, rows },
    caption: captionOf(scenario, ['play.cover']),
  };
}
