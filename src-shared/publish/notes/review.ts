import { checkOperatives } from '../../analysis/review/answer';
import { reviewSource, type ReviewInputs, type ReviewSource } from '../../analysis/review/source';
import { escapeMarkdown } from '../../tables/writers/markdown';
import type { DisplayOptions } from '../display-options';
import type { Note } from './note';

const TABLE: DisplayOptions = { show: 'table', picked: {} };
/** Whole percentages, so that six targets fit across a page. */
const CHANCES: DisplayOptions = { ...TABLE, decimals: 0 };

const LOOKS: Record<ReviewSource['part'], DisplayOptions> = {
  summary: { show: 'text' },
  guns: CHANCES,
  'gun-damage': { ...TABLE, decimals: 1 },
  durability: CHANCES,
  'shots-to-kill': { ...TABLE, decimals: 1 },
  melee: CHANCES,
  retaliating: CHANCES,
  options: TABLE,
  matchups: TABLE,
};

/** The prose names no roster and no figure, so that it stays true when a block's inputs change. */
const BODY = `{{summary}}

## Shooting

Each gun fires once at a fresh target in the open.

{{guns}}

{{gun-damage}}

## Durability

Now the targets shoot back.

{{durability}}

{{shots-to-kill}}

## Melee

First the team starts the Fight, and the target answers with its own weapon.

{{melee}}

Then the enemy starts it.

{{retaliating}}

## Choices, ploys and equipment

Each is tried alone, on every operative that may take it.

{{options}}

## Matchups

{{matchups}}

## Verdict

These figures measure dice. They say nothing of movement, terrain or objectives.
`;

/** The skeleton of an article on a team, in which every figure is live. */
export function reviewNote(inputs: ReviewInputs): Note {
  checkOperatives([inputs.team, inputs.targets]);
  const parts = Object.keys(LOOKS) as ReviewSource['part'][];
  // Braces in a name could pass for a block.
  const name = escapeMarkdown(inputs.team.name).replaceAll('{', '\\{');
  return {
    text: `# ${name}: a review\n\n${BODY}`,
    blocks: Object.fromEntries(parts.map((part) => [part, { source: reviewSource(part, inputs), look: LOOKS[part] }])),
  };
}
