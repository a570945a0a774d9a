import { sum } from '../../base/lists';
import { plural } from '../../base/words';
import type { Team } from '../../games/kill-team/roster/team';
import { captionFrom } from '../../model/caption';
import { showChance } from '../../tables/numbers';
import type { TextAnswer } from '../../tables/text-answer';
import { entrantsIn, meanOver, OPTIONS_LINE, pairsOf, unmodelledLine, type Pairs } from './pairs';
import type { Side } from './source';

function meanKillChance({ matrix: { model }, figure }: Pairs): string {
  const { attackers, defenders } = model;
  return showChance(
    meanOver(attackers, (a) =>
      attackers[a].choices.length ? meanOver(defenders, (d) => figure('killChance', a, d)) : 0,
    ),
  );
}

/** The sentences that open a review. */
export function summaryAnswer({ team, lineup }: Side, targets: Team): TextAnswer {
  const all = [
    pairsOf('shoot', [team], [targets], true),
    pairsOf('fight', [team], [targets]),
    pairsOf('shoot', [targets], [team], true),
    pairsOf('fight', [targets], [team]),
  ];
  const [shooting, fighting, shot, fought] = all.map(meanKillChance);
  const size = sum(team.operatives.map(({ count }) => count));
  const wounds = sum(team.operatives.map(({ count, wounds }) => count * wounds));
  return {
    title: 'Summary',
    sentences: [
      lineup,
      `That is ${plural(size, 'operative')} with ${plural(wounds, 'wound')}.`,
      `Against ${targets.name}, the average one has ${shooting} to kill in a Shoot and ${fighting} in a Fight.`,
      `It is killed by ${shot} of their Shoots and ${fought} of their Fights.`,
    ],
    caption: captionFrom([
      'Averaged over every pair of operatives, by their counts. One with no weapon counts as zero.',
      all[0].caption,
      all[1].caption,
      OPTIONS_LINE,
      ...unmodelledLine(all.flatMap(entrantsIn)),
    ]),
  };
}
