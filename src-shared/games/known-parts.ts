import { Cache } from '../base/cache';
import { checkTogether, parseScenario, type Scenario, kindOf } from './scenario';

type Parts = Record<string, unknown>;
const known = new Cache<string, string, unknown>(20_000);

/** Unlike JSON, it leaves nothing out and converts nothing, so two values with one text are checked alike. */
function textOf(value: unknown): string {
  if (typeof value === 'string') return `${value.length}'${value}`;
  if (typeof value === 'number' || typeof value === 'boolean' || value === undefined) return String(value);
  if (Array.isArray(value)) return `[${Array.from(value, textOf)}]`;
  if (Object.getPrototypeOf(value) !== Object.prototype) throw new TypeError('not plain data');
  let text = '{';
  for (const key in value as Parts) text += `${key.length}'${key}${textOf((value as Parts)[key])},`;
  return `${text}}`;
}

/** The kind and keys of a scenario, then each of its parts as text. Nothing when it is not plain data, or of no game. */
function textsOf(input: unknown): { shape: string; keys: string[]; texts: string[] } | undefined {
  try {
    const parts = input as Parts;
    const keys = Object.keys(parts);
    const texts = keys.map((key) => textOf(parts[key]));
    return { shape: `${kindOf(input as Scenario)} ${keys.length} ${keys}`, keys, texts };
  } catch {
    return undefined;
  }
}

/** A checked scenario can still hold the caller's own lists and objects, which the caller may go on to change. */
const parseOwnCopy = (input: unknown): Parts => JSON.parse(JSON.stringify(parseScenario(input)));

/**
 * `parseScenario` for callers that ask many times about the same few operatives. A part that has passed before, in a
 * scenario of the same shape, is not checked again, and comes back as the very object that the engine's caches know.
 */
export function parseWithKnownParts(input: unknown): Scenario {
  const { shape, keys, texts } = textsOf(input) ?? {};
  if (!keys?.length || !texts || !shape) return parseOwnCopy(input) as Scenario;
  const scenario: Parts = {};
  let parsed: Parts | undefined;
  keys.forEach((key, i) => {
    const text = key + texts[i];
    scenario[key] = known.get(shape, text) ?? known.set(shape, text, (parsed ??= parseOwnCopy(input))[key]);
  });
  checkTogether(scenario as Scenario);
  return scenario as Scenario;
}
