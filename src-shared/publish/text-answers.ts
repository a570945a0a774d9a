import { z } from 'zod';
import { breakpointsAnswer, breakpointsSchema } from '../analysis/calculator/breakpoints';
import { changesAnswer } from '../analysis/changes/answers';
import { changesSourceSchema } from '../analysis/changes/changes';
import { laterSweep, sweepCube } from '../analysis/compare/scenario-grid';
import { insightAnswer, INSIGHTS, type InsightKind } from '../analysis/calculator/insight-answers';
import { summaryOf } from '../analysis/calculator/summary';
import { rankingAnswer, rankingSchema } from '../analysis/effect-ranking';
import { reviewAnswer } from '../analysis/review/answer';
import { reviewSchema } from '../analysis/review/source';
import { coverStudy, coverStudySchema, GROUPINGS } from '../analysis/game-sheet/cover-study';
import { sectionAnswer, sectionSchema } from '../analysis/game-sheet/sections';
import { InputError } from '../base/errors';
import { shootSchema } from '../games/kill-team/schema';
import { findingsAnswer } from '../analysis/matchup/findings';
import { matchupSchema } from '../analysis/matchup/matchup';
import type { TextAnswer } from '../tables/text-answer';
import { captionOf } from '../games/describe';
import { evaluate } from '../games';
import { scenarioSchema } from '../games/scenario';
import { STUDIES } from '../analysis/studies';
import { coverAnswer } from '../games/kill-team/coach/cover-card';
import { gainCube } from '../analysis/studies/study';
import { verdictOf } from '../analysis/studies/verdict';
import type { Sweep } from '../analysis/sweep/sweep';
import { warhammerSchema } from '../games/warhammer-40k/schema';
import { workingsAnswer } from '../games/warhammer-40k/workings';
import { breakEvens, breakEvenSchema } from '../analysis/compare/break-even';
import { BRING_PARTS, bringAnswer } from '../games/kill-team/bring/answer';
import { bring } from '../games/kill-team/bring/bring';
import { bringSchema } from '../games/kill-team/bring/schema';
import { planAnswer } from '../games/kill-team/plan/answer';
import { planSchema } from '../games/kill-team/plan/schema';
import { solvePlan } from '../games/kill-team/plan/solve';
import { TARGETS_PARTS, targetsAnswer, unitRankingAnswer } from '../games/warhammer-40k/questions/answers';
import { rankUnits } from '../games/warhammer-40k/questions/ranking';
import { targetsSchema, unitRankingSchema } from '../games/warhammer-40k/questions/schema';
import { pickTargets } from '../games/warhammer-40k/questions/targets';
import { sideBySideAnswer, sideBySideSchema } from './two-runs';
import { coachSourceSchema, pickedCoachBrief } from './coach-picks';
import { wordsAnswer } from '../analysis/matchup/findings-in-words';

const scenario = scenarioSchema;

/** The sources that give sentences or a list, where the others give a cube. */
export const textSourceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('summary'), scenario }),
  z.strictObject({
    kind: z.literal('verdict'),
    study: z.enum(STUDIES.map(({ id }) => id)),
    sweep: laterSweep,
    metric: z.string().optional(),
  }),
  z.strictObject({ kind: z.literal('cover-card'), scenario: shootSchema }),
  z.strictObject({ kind: z.literal('insights'), scenario, of: z.enum(Object.keys(INSIGHTS) as InsightKind[]) }),
  z.strictObject({ kind: z.literal('modifiers'), scenario: warhammerSchema }),
  z.strictObject({ kind: z.literal('findings'), matchup: matchupSchema, ranked: z.boolean().optional() }),
  breakpointsSchema.extend({ kind: z.literal('breakpoints') }),
  breakEvenSchema.safeExtend({ kind: z.literal('break-evens') }),
  changesSourceSchema,
  sideBySideSchema,
  coachSourceSchema,
  reviewSchema,
  rankingSchema.extend({ kind: z.literal('effects') }),
  sectionSchema.extend({ kind: z.literal('game-sheet') }),
  coverStudySchema.extend({ kind: z.literal('cover-study'), by: z.enum(GROUPINGS) }),
  z.strictObject({ kind: z.literal('bring'), bring: bringSchema, of: z.enum(BRING_PARTS) }),
  z.strictObject({ kind: z.literal('plan'), plan: planSchema }),
  z.strictObject({ kind: z.literal('targets'), targets: targetsSchema, of: z.enum(TARGETS_PARTS) }),
  z.strictObject({ kind: z.literal('unit-ranking'), ranking: unitRankingSchema }),
]);

export type TextSource = z.output<typeof textSourceSchema>;

function verdictAnswer(id: string, sweep: Sweep, metric?: string): TextAnswer {
  const study = STUDIES.find((each) => each.id === id)!;
  const cube = sweepCube({ ...sweep, metrics: metric ? [metric] : sweep.metrics }, 'skip');
  const options = cube.dimensions.at(-1);
  if (options?.path !== study.options.path || options.labels.length < 2)
    throw new InputError(`the last axis must be ${study.options.path}, with the two ways that "${id}" compares`);
  return { title: study.title, sentences: [verdictOf(study, gainCube(study, cube))], caption: cube.caption };
}

export function textAnswerFrom(source: TextSource): TextAnswer {
  switch (source.kind) {
    case 'summary':
      return {
        title: 'Summary',
        sentences: [summaryOf(source.scenario, evaluate(source.scenario))],
        caption: captionOf(source.scenario),
      };
    case 'verdict':
      return verdictAnswer(source.study, source.sweep, source.metric);
    case 'cover-card':
      return coverAnswer(source.scenario);
    case 'insights':
      return insightAnswer(source.scenario, source.of);
    case 'modifiers':
      return workingsAnswer(source.scenario);
    case 'findings':
      return (source.ranked ? findingsAnswer : wordsAnswer)(source.matchup);
    case 'breakpoints':
      return breakpointsAnswer(source);
    case 'break-evens':
      return breakEvens(source).textAnswer;
    case 'changes':
      return changesAnswer(source);
    case 'side-by-side':
      return sideBySideAnswer(source);
    case 'coach':
      return pickedCoachBrief(source);
    case 'review':
      return reviewAnswer(source);
    case 'effects':
      return rankingAnswer(source);
    case 'game-sheet':
      return sectionAnswer(source);
    case 'cover-study':
      return coverStudy(source)[source.by].answer;
    case 'bring':
      return bringAnswer(source.bring, bring(source.bring), source.of);
    case 'targets':
      return targetsAnswer(source.targets, pickTargets(source.targets), source.of);
    case 'unit-ranking':
      return unitRankingAnswer(source.ranking, rankUnits(source.ranking));
    case 'plan':
      return planAnswer(source.plan, solvePlan(source.plan));
  }
}
