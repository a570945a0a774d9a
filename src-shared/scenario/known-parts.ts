import { Cache } from '../cache';
import { checkTogether, parseScenario, type Scenario } from './scenario';

type Parts = Record<string, unknown>;
const known = new Cache<string, string, unknown>(20_000);

/** The kind and keys of a scenario, then each of its parts as text. Nothing when it is not plain data. */
function textsOf(input: unknown): { shape: string; keys: string[]; texts: string[] } | undefined {
  try {
    const parts = input as Parts;
    const keys = Object.keys(parts);
    // Strings are marked, so that none can pass for the JSON of something else.
    const texts = keys.map((key) => (typeof parts[key] === 'string' ? `'${parts[key]}` : JSON.stringify(parts[key])));
    return { shape: `${parts.game} ${parts.action} ${keys.length} ${keys}`, keys, texts };
  } catch {
    return undefined;
  }
}

/**
 * `parseScenario` for callers that ask many times about the same few operatives. A part that has passed before, in a
 * scenario of the same shape, is not checked again, and comes back as the very object that the engine's caches know.
 */
export function parseWithKnownParts(input: unknown): Scenario {
  const { shape, keys, texts } = textsOf(input) ?? {};
  if (!keys?.length || !texts || !shape) return parseScenario(input);
  const scenario: Parts = {};
  let parsed: Parts | undefined;
  keys.forEach((key, i) => {
    const text = key + texts[i];
    scenario[key] = known.get(shape, text) ?? known.set(shape, text, (parsed ??= parseScenario(input) as Parts)[key]);
  });
  checkTogether(scenario as Scenario);
  return scenario as Scenario;
}
