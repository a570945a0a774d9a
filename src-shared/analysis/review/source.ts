// What a block of a team's review holds.
import { z } from 'zod';
import { teamSchema, type Team } from '../../games/kill-team/roster/team';
import { describeFielded, fielded } from '../../games/kill-team/selection/fielded';
import { trimmed } from './trimmed';

/** The parts that take every datacard of a roster, and not only those that it fields. */
export const DATACARD_PARTS = ['guns', 'gun-damage', 'durability', 'shots-to-kill', 'melee', 'retaliating'] as const;
export type DatacardPart = (typeof DATACARD_PARTS)[number];

const kind = z.literal('review');
/** `lineup` is the caption's sentence on who is fielded. */
const side = { team: teamSchema, lineup: z.string().max(10_000) };
const sideSchema = z.strictObject(side);
export type Side = z.output<typeof sideSchema>;

export const reviewSchema = z.discriminatedUnion('part', [
  z.strictObject({ kind, part: z.enum(DATACARD_PARTS), team: teamSchema, targets: teamSchema }),
  z.strictObject({ kind, part: z.enum(['summary', 'options']), ...side, targets: teamSchema }),
  z.strictObject({ kind, part: z.literal('matchups'), ...side, opponents: z.array(sideSchema).max(500) }),
]);
export type ReviewSource = z.output<typeof reviewSchema>;

/** Whole rosters, as they play (`forPlay`). */
export interface ReviewInputs {
  team: Team;
  targets: Team;
  opponents: Team[];
}

/** The enemies of solo and co-operative missions, which nobody picks as a team. */
const NOT_A_TEAM = 'non-player-operatives';

/** Whether it is some other team, and not this one again or the faction that it was picked from. */
export const isRival = (team: Team, other: Team): boolean =>
  other.operatives.length > 0 &&
  other.pack?.id !== NOT_A_TEAM &&
  (team.pack ? team.pack.id !== other.pack?.id : team.name !== other.name);

const sideOf = (team: Team, withOptions?: boolean): Side => ({
  team: trimmed(fielded(team), withOptions),
  lineup: describeFielded(team),
});

/** What one part keeps of the inputs that are given. */
function keptBy(part: ReviewSource['part'], { team, targets, opponents }: Partial<ReviewInputs>): object {
  const isFielded = !DATACARD_PARTS.some((each) => each === part);
  return {
    ...(team && (isFielded ? sideOf(team, part === 'options') : { team: trimmed(team) })),
    ...(part === 'matchups'
      ? opponents && { opponents: opponents.map((opponent) => sideOf(opponent)) }
      : targets && { targets: trimmed(targets) }),
  };
}

export const reviewSource = (part: ReviewSource['part'], inputs: ReviewInputs): ReviewSource =>
  ({ kind: 'review', part, ...keptBy(part, inputs) }) as ReviewSource;

/** The very same source if it holds none of what is changed, so that it is not worked out again. */
export function withReviewInputs(source: ReviewSource, change: Partial<ReviewInputs>): ReviewSource {
  const kept = keptBy(source.part, change);
  return Object.keys(kept).length ? { ...source, ...kept } : source;
}
