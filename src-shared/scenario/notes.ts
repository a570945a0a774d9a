import { unique } from '../lists';
import type { Scenario } from './scenario';
import { groupsOf } from '../warhammer-40k/schema';

/** The rules in a scenario that are not modelled. */
export function notesOf(scenario: Scenario): string[] {
  const holders: { unmodelled?: string[] }[] =
    scenario.game === 'kill-team'
      ? [scenario.attacker, scenario.defender]
      : [...scenario.weapons, ...groupsOf(scenario)];
  return unique(holders.flatMap(({ unmodelled }) => unmodelled ?? []));
}
