import { z } from 'zod';
import { parseWithin, refuse } from '../../../base/check';
import { LIMITS } from '../../../base/limits';
import { count, schemaOf } from '../../../model/values';
import { killTeamRules } from '../rules';
import { STATES, type Condition } from './conditions';
import { CIRCUMSTANCES, FACTS, type FactName, type Facts, type Test } from './facts';

export const keysOf = <T extends object>(labels: T): z.ZodEnum<{ [K in keyof T & string]: K }> =>
  z.enum(Object.keys(labels)) as never;
export const whose = z.enum(['own', 'enemy']).optional();

/** No dot, because the name is part of a sweep's path. */
export const switchName = z
  .string()
  .regex(/^\p{L}[^.]{0,39}$/u, 'a name of up to 40 characters that starts with a letter and has no full stop');

/** Why a test makes no sense, if it does not. */
export function testProblem({ fact, name, is, atLeast, atMost }: Test): string | false {
  const { takes, options } = FACTS[fact];
  const given = { name: name !== undefined, is: Boolean(is?.length), bounds: (atLeast ?? atMost) !== undefined };
  for (const part of ['name', 'is', 'bounds'] as const) {
    const words = part === 'bounds' ? '"atLeast" or "atMost"' : `"${part}"`;
    if (given[part] && !takes.includes(part)) return `${fact} takes no ${words}`;
    if (!given[part] && takes[0] === part) return `${fact} needs ${words}`;
  }
  if (options && is!.some((value) => !Object.hasOwn(options, value)))
    return `${fact} can be ${Object.keys(options).join(', ')}`;
  if (fact === 'rule' && !killTeamRules.byKey.has(name!)) return `${name} is not a known rule`;
  return (atLeast ?? 0) > (atMost ?? Infinity) && '"atLeast" is above "atMost"';
}

const bound = schemaOf(count(0, 99)).optional();
const FORMS = {
  switch: z.strictObject({ switch: switchName, of: whose }),
  state: z.strictObject({ state: keysOf(STATES) }),
  fact: z
    .strictObject({
      fact: z.enum(Object.keys(FACTS) as FactName[]),
      of: whose,
      name: switchName.optional(),
      is: z.array(z.string().min(1).max(60)).min(1).max(30).optional(),
      atLeast: bound,
      atMost: bound,
    })
    .superRefine((test, context) => {
      const problem = testProblem(test);
      if (problem) refuse(context, problem);
    }),
};
const MOST_DEPTH = 4;

/** A form is told by its key, so that a mistake inside it is named, and not merely "no form fits". */
function conditionTo(depth: number): z.ZodType<Condition> {
  const inner = depth ? conditionTo(depth - 1) : undefined;
  const list = inner && z.array(inner).min(1).max(12);
  const forms: Record<string, z.ZodType<Condition>> = {
    ...FORMS,
    ...(inner &&
      list && {
        all: z.strictObject({ all: list }),
        any: z.strictObject({ any: list }),
        not: z.strictObject({ not: inner }),
      }),
  };
  const formOf = (value: unknown): string | undefined =>
    Object.keys(forms).find((key) => typeof value === 'object' && value !== null && key in value);
  const allowed = `an object with one of ${Object.keys(forms)
    .map((key) => `"${key}"`)
    .join(', ')}`;
  return z
    .custom<Condition>(formOf, allowed)
    .transform((value, context) => parseWithin(forms[formOf(value)!], value, context));
}

export const conditionSchema = conditionTo(MOST_DEPTH);

const circumstance = (key: keyof typeof CIRCUMSTANCES): z.ZodType =>
  z.literal([false, ...Object.keys(CIRCUMSTANCES[key])]).optional();

/** The fields of an operative that only conditions read. */
export const factsShape = {
  switches: z.record(switchName, z.boolean()).optional(),
  facts: z
    .strictObject({ movement: circumstance('movement'), status: circumstance('status'), order: circumstance('order') })
    .optional() as z.ZodOptional<z.ZodType<NonNullable<Facts['facts']>>>,
  tokens: z.record(switchName, schemaOf(count(0, LIMITS.tokens))).optional(),
};
