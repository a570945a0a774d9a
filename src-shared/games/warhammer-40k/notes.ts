import { type WarhammerScenario, groupsOf } from './schema';
import { unique } from '../../base/lists';
import { idleRulePaths } from '../../model/registry';
import { isWeaponRule } from './rules';
import type { WarhammerOdds } from './engine/sequence';
import type { WarhammerNotes } from './types';
import { abilitiesLeftOut } from './modifiers/brought';
import { otherReading } from './engine/readings';

export const unmodelledIn = (scenario: WarhammerScenario): string[] =>
  unique([
    ...[...scenario.weapons, ...groupsOf(scenario)].flatMap(({ unmodelled }) => unmodelled ?? []),
    ...abilitiesLeftOut(scenario).map(({ name }) => name),
  ]);

/** The paths of a weapon's rules that were put on a target, and of a target's on a weapon. */
function unusedIn(scenario: WarhammerScenario): string[] {
  const pathOf = (g: number): string => (g ? `target.others.${g - 1}` : 'target');
  return [
    ...scenario.weapons.flatMap(({ rules }, i) => idleRulePaths(rules, `weapons.${i}`, (key) => !isWeaponRule(key))),
    ...groupsOf(scenario).flatMap(({ rules }, g) => idleRulePaths(rules, pathOf(g), isWeaponRule)),
  ];
}

export function notesOn(scenario: WarhammerScenario, odds: WarhammerOdds): WarhammerNotes {
  const other = otherReading(scenario, odds);
  const unused = unusedIn(scenario);
  return { ...(other && { otherReading: other }), notes: unmodelledIn(scenario), ...(unused.length > 0 && { unused }) };
}
