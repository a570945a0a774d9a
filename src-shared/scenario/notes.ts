import { unique } from '../lists';
import type { Scenario } from './scenario';

/** The rules in a scenario that are not modelled. */
export function notesOf(scenario: Scenario): string[] {
  const holders: { unmodelled?: string[] }[] = [scenario.attacker, scenario.defender];
  return unique(holders.flatMap(({ unmodelled }) => unmodelled ?? []));
}
