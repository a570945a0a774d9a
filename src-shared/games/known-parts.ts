import { ByContent, type Slot } from '../base/by-content';
import { checkTogether, parseScenario, type Scenario, kindOf } from './scenario';

type Parts = Record<string, unknown>;
const known = new ByContent<unknown>(400_000);

/** Where each part of a scenario of this kind and these keys is kept. Nothing when it is not plain data, or of no game. */
function slotsOf(input: unknown): Slot<unknown>[] | undefined {
  try {
    let place = known.slotOf(kindOf(input as Scenario));
    for (const key in input as Parts) place = known.child(place, key);
    const slots: Slot<unknown>[] = [];
    for (const key in input as Parts) slots.push(known.slotOf((input as Parts)[key], known.child(place, slots.length)));
    return slots;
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
  const slots = slotsOf(input);
  if (!slots?.length) return parseOwnCopy(input) as Scenario;
  const scenario = { ...(input as Parts) };
  let parsed: Parts | undefined;
  let i = 0;
  for (const key in input as Parts) scenario[key] = slots[i++].value ??= (parsed ??= parseOwnCopy(input))[key];
  checkTogether(scenario as Scenario);
  return scenario as Scenario;
}
