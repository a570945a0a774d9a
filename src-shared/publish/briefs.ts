import { z } from 'zod';
import { breakpointsBrief, breakpointsSchema } from '../calculator/breakpoints';
import { laterSweep, sweepCube } from '../calculator/comparison';
import { insightBrief, INSIGHTS, type InsightKind } from '../calculator/insight-briefs';
import { summaryOf } from '../calculator/summary';
import { rankingBrief, rankingSchema } from '../effects/ranking';
import { InputError } from '../errors';
import { shootSchema } from '../kill-team/schema';
import { findingsBrief } from '../matchup/findings';
import { matchupSchema } from '../matchup/matchup';
import type { Brief } from '../report/brief';
import { captionOf } from '../scenario/describe';
import { evaluate } from '../scenario/evaluate';
import { scenarioSchema } from '../scenario/scenario';
import { STUDIES } from '../studies';
import { coverBrief } from '../studies/cover-card';
import { gainCube } from '../studies/study';
import { verdictOf } from '../studies/verdict';
import type { Sweep } from '../sweep/sweep';
import { warhammerSchema } from '../warhammer-40k/schema';
import { workingsBrief } from '../warhammer-40k/workings';
import { breakEvens, breakEvenSchema } from './break-even';
import { coachSourceSchema, pickedCoachBrief } from './coach-picks';

const scenario = scenarioSchema;

/** The sources that give sentences or a list, where the others give a cube. */
export const briefSourceSchema = z.discriminatedUnion('kind', [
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
  z.strictObject({ kind: z.literal('findings'), matchup: matchupSchema }),
  breakpointsSchema.extend({ kind: z.literal('breakpoints') }),
  breakEvenSchema.safeExtend({ kind: z.literal('break-evens') }),
  coachSourceSchema,
  rankingSchema.extend({ kind: z.literal('effects') }),
]);

export type BriefSource = z.output<typeof briefSourceSchema>;

function verdictBrief(id: string, sweep: Sweep, metric?: string): Brief {
  const study = STUDIES.find((each) => each.id === id)!;
  const cube = sweepCube({ ...sweep, metrics: metric ? [metric] : sweep.metrics }, 'skip');
  const options = cube.dimensions.at(-1);
  if (options?.path !== study.options.path || options.labels.length < 2)
    throw new InputError(`the last axis must be ${study.options.path}, with the two ways that "${id}" compares`);
  return { title: study.title, sentences: [verdictOf(study, gainCube(study, cube))], caption: cube.caption };
}

export function briefFrom(source: BriefSource): Brief {
  switch (source.kind) {
    case 'summary':
      return {
        title: 'Summary',
        sentences: [summaryOf(source.scenario, evaluate(source.scenario))],
        caption: captionOf(source.scenario),
      };
    case 'verdict':
      return verdictBrief(source.study, source.sweep, source.metric);
    case 'cover-card':
      return coverBrief(source.scenario);
    case 'insights':
      return insightBrief(source.scenario, source.of);
    case 'modifiers':
      return workingsBrief(source.scenario);
    case 'findings':
      return findingsBrief(source.matchup);
    case 'breakpoints':
      return breakpointsBrief(source);
    case 'break-evens':
      return breakEvens(source).brief;
    case 'coach':
      return pickedCoachBrief(source);
    case 'effects':
      return rankingBrief(source);
  }
}
