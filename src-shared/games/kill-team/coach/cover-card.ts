import { coverChoices, hasCoverSave, type CoverChoice } from '../engine';
import type { ShootScenario } from '../schema';
import { sum } from '../../../base/lists';
import type { TextAnswer } from '../../../tables/text-answer';
import { NOISE, showChance } from '../../../tables/numbers';
import { figure } from '../../../tables/table';
import { captionOf } from '../describe';

export { coverChoices as coverCard, hasCoverSave, type CoverChoice };

/** The better reply, and what it saves. */
export function adviceFor({ inCover, rolling, best }: CoverChoice): {
  word: 'Cover' | 'Roll' | 'Some' | 'Either';
  margin: number;
} {
  if (best < Math.min(inCover, rolling) - NOISE) return { word: 'Some', margin: Math.min(inCover, rolling) - best };
  if (Math.abs(inCover - rolling) < NOISE) return { word: 'Either', margin: 0 };
  return inCover < rolling ? { word: 'Cover', margin: rolling - inCover } : { word: 'Roll', margin: inCover - rolling };
}

export function coverAnswer(scenario: ShootScenario, choices = coverChoices(scenario)): TextAnswer {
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
