import { ByContent, type Slot } from '../base/by-content';
import { checkTogether, parseScenario, type Scenario, kindOf } from './scenario';

type Parts = Record<string, unknown>;
const known = new ByContent<unknown>(400_000);

/** Where each part of a scenario of this kind and these keys is kept. Nothing when it is not plain data, or of no game. */
function slotsOf(input: unknown): { keys: string[]; slots: Slot<unknown>[] } | undefined {
  try {
    const keys = Object.keys(input as Parts);
    const shape = known.slotOf(keys, known.slotOf(kindOf(input as Scenario)));
    return { keys, slots: keys.map((key) => known.slotOf((input as Parts)[key], known.slotOf(key, shape))) };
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
  const { keys, slots } = slotsOf(input) ?? {};
  if (!keys?.length || !slots) return parseOwnCopy(input) as Scenario;
  const scenario: Parts = {};
  let parsed: Parts | undefined;
  for (let i = 0; i < keys.length; i++)
    scenario[keys[i]] = slots[i].value ??= (parsed ??= parseOwnCopy(input))[keys[i]];
  checkTogether(scenario as Scenario);
  return scenario as Scenario;
}
