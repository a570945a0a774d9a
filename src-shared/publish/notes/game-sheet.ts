import { SECTIONS, type SheetOptions } from '../../analysis/game-sheet/sections';
import type { Team } from '../../games/kill-team/roster/team';
import { describeFielded, fielded } from '../../games/kill-team/selection/fielded';
import { escapeMarkdown } from '../../tables/writers/markdown';
import type { Block } from '../block';
import { COMPACT, type Note } from './note';

/** The game sheet, as a note with a live block for each section. */
export function gameSheet(team: Team, opponent: Team, options: SheetOptions): Note {
  // Each block holds its own copy of both, so it is given only those who take the field.
  const sides = { team: fielded(team), opponent: fielded(opponent), fielded: [team, opponent].map(describeFielded) };
  const blocks = SECTIONS.map((section): [string, Block] => [
    section,
    { source: { kind: 'game-sheet', section, ...sides, ...options }, look: { show: 'table', decimals: 1, picked: {} } },
  ]);
  const title = escapeMarkdown(`${team.name} against ${opponent.name}`).replaceAll('{{', '{ {');
  return {
    text: `${COMPACT}\n# ${title}\n\n{{targets}}\n\n{{threats}} {{ploys}}\n\n{{fights}}\n\n{{cover}}\n`,
    blocks: Object.fromEntries(blocks),
  };
}
