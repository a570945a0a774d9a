import { fight, type FightOdds } from '../kill-team/fight';
import { shoot, type ShootOdds } from '../kill-team/shoot';
import { notesOf } from './notes';
import { parseScenario, type Scenario } from './scenario';

/** Raised whenever any figure can change, so that stored runs can be marked as out of date. */
export const ENGINE_VERSION = 1;

export type Odds = ShootOdds | FightOdds;

export interface Notes {
  /** Each rule that is not modelled, by name. */
  notes: string[];
}

export type Result = Odds & Notes;

/** The odds of a scenario that has been parsed. It must not be changed afterwards: caches know its parts by identity. */
export function solve(scenario: Scenario): Odds {
  return scenario.action === 'shoot' ? shoot(scenario) : fight(scenario);
}

/** Checks a scenario and gives its exact odds. Throws an InputError that names the field at fault. */
export function evaluate(input: unknown): Result {
  const scenario = parseScenario(input);
  return { ...solve(scenario), notes: notesOf(scenario) };
}
