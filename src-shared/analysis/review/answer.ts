import { InputError } from '../../base/errors';
import type { Team } from '../../games/kill-team/roster/team';
import type { TextAnswer } from '../../tables/text-answer';
import { rankingAnswer } from '../effect-ranking';
import { DATACARD_ANSWERS } from './datacards';
import { matchupsAnswer } from './matchups';
import { isRival, type ReviewSource } from './source';
import { summaryAnswer } from './summary';

export function checkOperatives(teams: Team[]): void {
  const empty = teams.find(({ operatives }) => !operatives.length);
  if (empty) throw new InputError(`${empty.name} has no operatives.`);
}

export function reviewAnswer(source: ReviewSource): TextAnswer {
  checkOperatives([
    source.team,
    ...(source.part === 'matchups' ? source.opponents.map(({ team }) => team) : [source.targets]),
  ]);
  switch (source.part) {
    case 'summary':
      return summaryAnswer(source, source.targets);
    case 'matchups':
      // The team may have been changed to one of its opponents.
      return matchupsAnswer(
        source,
        source.opponents.filter(({ team }) => isRival(source.team, team)),
      );
    case 'options': {
      const ranking = rankingAnswer({ team: source.team, opponent: source.targets, presets: false });
      return { ...ranking, caption: `${source.lineup} ${ranking.caption}` };
    }
    default:
      return DATACARD_ANSWERS[source.part](source.team, source.targets);
  }
}
