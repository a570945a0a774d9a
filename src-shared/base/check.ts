import { z } from 'zod';
import { InputError } from './errors';
import { jsonFaultLine } from './text';

// The window's content policy forbids the code that zod would otherwise compile.
z.config({ jitless: true });

function print(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'bigint') return `${value}n`;
  try {
    return JSON.stringify(value) ?? String(value);
  } catch {
    // Circular, or nested deeper than the stack.
    return Array.isArray(value) ? 'a list' : 'an object';
  }
}

function quote(value: unknown): string {
  const text = print(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** What one of zod's own checks allows, in words. A schema's own message takes precedence. */
function allowed(issue: z.core.$ZodRawIssue): string | undefined {
  const unit = (origin: unknown): string => (origin === 'array' ? ' items' : origin === 'string' ? ' characters' : '');
  switch (issue.code) {
    case 'invalid_type':
      return (
        {
          object: 'an object',
          array: 'a list',
          tuple: 'a list',
          string: 'text',
          boolean: 'true or false',
          int: 'a whole number',
          record: 'an object',
        }[String(issue.expected)] ?? `a ${issue.expected}`
      );
    case 'invalid_value':
      return issue.values.map(quote).join(', ');
    case 'too_big':
      return `at most ${issue.maximum}${unit(issue.origin)}`;
    case 'too_small':
      return `at least ${issue.minimum}${unit(issue.origin)}`;
    case 'unrecognized_keys':
      return Object.keys((issue.inst as z.ZodObject).shape).join(', ');
    case 'invalid_union':
      return Array.isArray(issue.options) ? issue.options.map(quote).join(', ') : undefined;
    default:
      return undefined;
  }
}

function explain(issue: z.core.$ZodIssue, subject: string): string {
  const path = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    return `${[...path, issue.keys[0]].join('.')} is not a known field; allowed here: ${issue.message}`;
  }
  const field = path.join('.') || subject;
  if (issue.code === 'custom' && issue.params?.sentence) return `${field}: ${issue.message}`;
  const tagged = issue.code === 'invalid_union' && issue.discriminator;
  const input = tagged ? (issue.input as Record<string, unknown>)[tagged] : issue.input;
  const message = issue.code === 'invalid_key' ? issue.issues[0].message : issue.message;
  return `${field} is ${input === undefined ? 'missing' : quote(input)}; allowed: ${message}`;
}

/** Parses `input`, or throws a message that names the field, the value and what is allowed. */
export function check<S extends z.ZodType>(schema: S, input: unknown, subject: string): z.output<S> {
  const result = schema.safeParse(input, { reportInput: true, error: allowed });
  if (result.success) return result.data;
  // A misspelt key also makes the right one missing, and the misspelling is the more useful one to report.
  const { issues } = result.error;
  throw new InputError(explain(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0], subject));
}

/** Parses with a schema chosen inside another, and hands its problems on as that one's own. */
export function parseWithin<T>(schema: z.ZodType<T>, input: unknown, context: z.RefinementCtx): T {
  const result = schema.safeParse(input, { reportInput: true, error: allowed });
  for (const issue of result.error?.issues ?? []) context.addIssue({ ...issue });
  return result.data!;
}

/** Reports a problem from inside a schema, in a sentence of its own. */
export function refuse(context: z.RefinementCtx, message: string, path: (string | number)[] = []): void {
  context.addIssue({ code: 'custom', message, path, params: { sentence: true } });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    if (!text.trim().includes('\n')) throw new InputError(`not valid JSON (${reason})`);
    const withoutPosition = reason.replace(/( in JSON)? at position \d+.*$/, '');
    throw new InputError(`not valid JSON (line ${jsonFaultLine(text)}: ${withoutPosition})`);
  }
}

export const nameSchema = z.string().trim().min(1).max(200);
