import { z } from 'zod';
import { coachAnswer } from '../games/kill-team/coach/answer';
import { coach } from '../games/kill-team/coach/coach';
import { coachSchema, type CoachQuestion } from '../games/kill-team/coach/schema';
import { goneLine, type TextAnswer } from '../tables/text-answer';

const SIDES = ['attacker', 'defender'] as const;

/** Each side's `line` and a Fight's `picks` by name, since options are ranked anew when the scenario changes. */
const coachPicksSchema = z.strictObject({
  attacker: z.string().optional(),
  defender: z.string().optional(),
  moves: z.array(z.string()).max(200).optional(),
});
export type CoachPicks = z.output<typeof coachPicksSchema>;

export const coachSourceSchema = coachSchema.extend({ kind: z.literal('coach'), picked: coachPicksSchema.optional() });
type CoachSource = z.output<typeof coachSourceSchema>;

const linesOf = (question: CoachQuestion, side: (typeof SIDES)[number]): string[] =>
  coach({ ...question, picks: [] })[side]?.lines.map(({ label }) => label) ?? [];
const optionsAfter = (question: CoachQuestion, picks: number[]): string[] =>
  coach({ ...question, picks }).melee?.prompt?.options.map(({ label }) => label) ?? [];

/** The first line is whichever is best, and so has no name. */
function namesIn(question: CoachQuestion): CoachPicks {
  const { picks = [] } = question;
  const [attacker, defender] = SIDES.map((side) =>
    question[side].line ? linesOf(question, side)[question[side].line] : undefined,
  );
  return {
    attacker,
    defender,
    moves: picks.flatMap((pick, i) => optionsAfter(question, picks.slice(0, i))[pick] ?? []),
  };
}

/** A line that is gone gives way to the best, and a Fight stops at a move that is gone. */
function withPositions(asked: CoachQuestion, picked: CoachPicks): { question: CoachQuestion; gone: string[] } {
  const question = { ...asked, picks: [] as number[] };
  const gone: string[] = [];
  for (const side of SIDES) {
    if (picked[side] === undefined) continue;
    const line = linesOf(question, side).indexOf(picked[side]);
    if (line < 0) gone.push(`the line “${picked[side]}”`);
    else question[side] = { ...question[side], line };
  }
  for (const move of picked.moves ?? []) {
    const pick = optionsAfter(question, question.picks).indexOf(move);
    if (pick < 0) return { question, gone: [...gone, `the move “${move}”`] };
    question.picks = [...question.picks, pick];
  }
  return { question, gone };
}

export interface CoachBrief extends TextAnswer {
  picked: CoachPicks;
}

export function pickedCoachBrief({ picked, ...asked }: CoachSource): CoachBrief {
  if (!picked) return { ...coachAnswer(asked), picked: namesIn(asked) };
  const { question, gone } = withPositions(asked, picked);
  const textAnswer = coachAnswer(question);
  return {
    ...textAnswer,
    picked,
    sentences: gone.length ? [goneLine(gone), ...textAnswer.sentences] : textAnswer.sentences,
  };
}

export function withPicks({ picks: _, ...source }: CoachSource, { picked }: CoachBrief): CoachSource {
  const [attacker, defender] = SIDES.map((side) => ({ ...source[side], line: undefined }));
  return { ...source, attacker, defender, picked };
}
