import { type AnyTypes, gameOf } from './any-game';
import type { Scenario } from './scenario';
import { parseWithKnownParts } from './known-parts';

export type Odds = AnyTypes['odds'];
export type Notes = AnyTypes['notes'];
export type Result = Odds & Notes;

/** The odds of a scenario that has been parsed. It must not be changed afterwards: caches know its parts by identity. */
export const solve = (scenario: Scenario): Odds => gameOf(scenario).solve(scenario);

/** Checks a scenario and gives its exact odds. Throws an InputError that names the field at fault. */
export function evaluate(input: unknown): Result {
  const scenario = parseWithKnownParts(input);
  const game = gameOf(scenario);
  const odds = game.solve(scenario);
  return Object.assign(odds, game.notesOn(scenario, odds));
}
