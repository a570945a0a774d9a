import { type WarhammerScenario, groupsOf } from './schema';
import { unique } from '../../base/lists';
import { idleRulePaths } from '../../model/registry';
import { idOf } from './modifiers/picks';
import { SIDES } from './modifiers/schema';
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

/** The paths of a weapon's rules that were put on a target, of a target's on a weapon, and of picks that name no modifier. */
function unusedIn(scenario: WarhammerScenario): string[] {
  const pathOf = (g: number): string => (g ? `target.others.${g - 1}` : 'target');
  return [
    ...scenario.weapons.flatMap(({ rules }, i) => idleRulePaths(rules, `weapons.${i}`, (key) => !isWeaponRule(key))),
    ...groupsOf(scenario).flatMap(({ rules }, g) => idleRulePaths(rules, pathOf(g), isWeaponRule)),
    ...SIDES.flatMap((side) =>
      Object.entries(scenario.picks?.[side] ?? {})
        .filter(([id, on]) => on && !scenario.modifiers?.some((each) => each.side === side && idOf(each) === id))
        .map(([id]) => `picks.${side}.${id}`),
    ),
  ];
}

export function notesOn(scenario: WarhammerScenario, odds: WarhammerOdds): WarhammerNotes {
  const other = otherReading(scenario, odds);
  const unused = unusedIn(scenario);
  return { ...(other && { otherReading: other }), notes: unmodelledIn(scenario), ...(unused.length > 0 && { unused }) };
}
