import { fight, type FightOdds } from './kill-team/engine/fight/fight';
import { shoot, type ShootOdds } from './kill-team/engine/shoot/shoot';
import { notesOf, olderRulesIn, unusedIn } from './notes';
import { parseWithKnownParts } from './known-parts';
import type { Scenario } from './scenario';
import { otherReading, type OtherReading } from './warhammer-40k/engine/readings';
import { attack, type WarhammerOdds } from './warhammer-40k/engine/sequence';

/** Raised whenever any figure can change, so that stored runs can be marked as out of date. */
export const ENGINE_VERSION = 2;

export type Odds = ShootOdds | FightOdds | WarhammerOdds;

export interface Notes {
  /** Each rule that is not modelled, by name. */
  notes: string[];
  /** The paths of any rules that do nothing where they were put. */
  unused?: string[];
  /** Any rules that follow an earlier edition's wording, such as "Just a Scratch (2021)". */
  olderRules?: string[];
  /** In 40k, the odds under the reading that was not chosen, when they differ. */
  otherReading?: OtherReading;
}

export type Result = Odds & Notes;

/** The odds of a scenario that has been parsed. It must not be changed afterwards: caches know its parts by identity. */
export function solve(scenario: Scenario): Odds {
  if (scenario.game === 'warhammer-40k') return attack(scenario);
  return scenario.action === 'shoot' ? shoot(scenario) : fight(scenario);
}

/** Checks a scenario and gives its exact odds. Throws an InputError that names the field at fault. */
export function evaluate(input: unknown): Result {
  const scenario = parseWithKnownParts(input);
  const odds = solve(scenario);
  const other = scenario.game === 'warhammer-40k' && otherReading(scenario, odds as WarhammerOdds);
  const unused = unusedIn(scenario);
  const olderRules = olderRulesIn(scenario);
  return {
    ...odds,
    ...(other && { otherReading: other }),
    notes: notesOf(scenario),
    ...(unused.length > 0 && { unused }),
    ...(olderRules.length > 0 && { olderRules }),
  };
}
