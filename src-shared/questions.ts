import { z } from 'zod';
import { compare, compareSchema } from './analysis/compare/a-versus-b';
import { insights } from './analysis/calculator/insights';
import { coach } from './games/kill-team/coach/coach';
import { coachSchema } from './games/kill-team/coach/schema';
import { coverCard } from './games/kill-team/coach/cover-card';
import { planCoach, planCoachSchema } from './games/kill-team/coach/plan';
import { check } from './base/check';
import { evaluate } from './games';
import { shootSchema } from './games/kill-team/schema';
import { scenarioSchema } from './games/scenario';
import { findings } from './analysis/matchup/findings';
import { matchupSchema } from './analysis/matchup/matchup';
import { breakpoints, breakpointsSchema } from './analysis/calculator/breakpoints';
import { breakEvens, breakEvenSchema } from './analysis/compare/break-even';
import { sourceSchema, workOut } from './publish/source';
import { rankEffects, rankingSchema } from './analysis/effect-ranking';
import { coverStudy, coverStudySchema } from './analysis/game-sheet/cover-study';
import { effectWorth, worthSchema } from './games/kill-team/effects/worth';
import { bring } from './games/kill-team/bring/bring';
import { bringSchema } from './games/kill-team/bring/schema';
import { libraryArmies, libraryFilterSchema } from './games/warhammer-40k/questions/library-armies';
import { rankUnits } from './games/warhammer-40k/questions/ranking';
import { targetsSchema, unitRankingSchema } from './games/warhammer-40k/questions/schema';
import { pickTargets } from './games/warhammer-40k/questions/targets';
import { planSchema } from './games/kill-team/plan/schema';
import { solvePlan } from './games/kill-team/plan/solve';
import { findDatasheets, openDatasheet, datasheetKeySchema, searchSchema } from './analysis/rosters/datasheets';
import type { Faction } from './games/warhammer-40k/library/datasheet';

type OnProgress = (share: number) => void;

const question = <S extends z.ZodType, Out>(
  schema: S,
  reply: (input: z.output<S>) => Out,
): { schema: S; reply: typeof reply } => ({ schema, reply });

/** One that also reads the stored factions of the unit library. `query-workers.ts` names the thread for each. */
const libraryQuestion = <S extends z.ZodType, Out>(
  schema: S,
  reply: (input: z.output<S>, factions: Faction[], onProgress?: OnProgress) => Out,
): { schema: S; reply: typeof reply; library: true } => ({ schema, reply, library: true });

/** What the window asks of the engine as the user types. Nothing here is stored. */
const QUESTIONS = {
  compare: question(compareSchema, compare),
  insights: question(scenarioSchema, insights),
  coach: question(coachSchema, coach),
  planCoach: question(planCoachSchema, planCoach),
  evaluate: question(scenarioSchema, evaluate),
  findings: question(matchupSchema, findings),
  workOut: question(sourceSchema, workOut),
  breakEvens: question(breakEvenSchema, breakEvens),
  breakpoints: question(breakpointsSchema, breakpoints),
  effectWorth: question(worthSchema, effectWorth),
  rankEffects: question(rankingSchema, rankEffects),
  coverCard: question(shootSchema, coverCard),
  coverStudy: question(coverStudySchema, coverStudy),
  bring: question(bringSchema, bring),
  pickTargets: question(targetsSchema, pickTargets),
  rankUnits: question(unitRankingSchema, rankUnits),
  libraryArmies: libraryQuestion(libraryFilterSchema, libraryArmies),
  plan: question(planSchema, solvePlan),
  findDatasheets: libraryQuestion(searchSchema, findDatasheets),
  openDatasheet: libraryQuestion(datasheetKeySchema, openDatasheet),
};

export type Topic = keyof typeof QUESTIONS;
export type LibraryTopic = { [T in Topic]: (typeof QUESTIONS)[T] extends { library: true } ? T : never }[Topic];
export type Asked<T extends Topic> = z.output<(typeof QUESTIONS)[T]['schema']>;
export type Answer<T extends Topic = Topic> = ReturnType<(typeof QUESTIONS)[T]['reply']>;

export interface Question<T extends Topic = Topic> {
  topic: T;
  input: Asked<T>;
}

const questionSchema = z.strictObject({ topic: z.enum(Object.keys(QUESTIONS) as Topic[]), input: z.unknown() });

export function answer(asked: unknown, onProgress?: OnProgress, factions: Faction[] = []): Answer {
  const { topic, input } = check(questionSchema, asked, 'the question');
  if (topic === 'plan') return solvePlan(check(planSchema, input, 'the plan'), onProgress);
  if (topic === 'coverStudy') return coverStudy(check(coverStudySchema, input, 'the input'), onProgress);
  const entry = QUESTIONS[topic];
  const checked = check(entry.schema, input, 'the input') as never;
  return 'library' in entry ? entry.reply(checked, factions, onProgress) : entry.reply(checked);
}
