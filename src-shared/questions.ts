import { z } from 'zod';
import { coverCard } from './studies/cover-card';
import { check } from './scenario/check';
import { evaluate } from './scenario/evaluate';
import { shootSchema } from './kill-team/schema';
import { scenarioSchema } from './scenario/scenario';

const question = <S extends z.ZodType, Out>(
  schema: S,
  reply: (input: z.output<S>) => Out,
): { schema: S; reply: typeof reply } => ({ schema, reply });

/** What the window asks of the engine as the user types. Nothing here is stored. */
const QUESTIONS = { evaluate: question(scenarioSchema, evaluate), coverCard: question(shootSchema, coverCard) };

export type Topic = keyof typeof QUESTIONS;
export type Asked<T extends Topic> = z.output<(typeof QUESTIONS)[T]['schema']>;
export type Answer<T extends Topic = Topic> = ReturnType<(typeof QUESTIONS)[T]['reply']>;

export interface Question<T extends Topic = Topic> {
  topic: T;
  input: Asked<T>;
}

const questionSchema = z.strictObject({ topic: z.enum(Object.keys(QUESTIONS) as Topic[]), input: z.unknown() });

export function answer(asked: unknown): Answer {
  const { topic, input } = check(questionSchema, asked, 'the question');
  const { schema, reply } = QUESTIONS[topic];
  return reply(check(schema, input, 'the input') as never);
}
