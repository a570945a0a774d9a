import { unique } from '../base/lists';
import type { Scenario } from './scenario';
import { groupsOf } from './warhammer-40k/schema';
import { ROLES_IN, type Role } from './kill-team/effects/edits';
import { killTeamRules } from './kill-team/rules';
import type { Rules } from '../model/registry';
import { isWeaponRule } from './warhammer-40k/rules';

const OLDER = killTeamRules.list.filter(({ older }) => older);

/** The rules in a scenario that are not modelled. */
export function notesOf(scenario: Scenario): string[] {
  const holders: { unmodelled?: string[] }[] =
    scenario.game === 'kill-team'
      ? [scenario.attacker, scenario.defender]
      : [...scenario.weapons, ...groupsOf(scenario)];
  return unique(holders.flatMap(({ unmodelled }) => unmodelled ?? []));
}

/** The rules in a scenario that follow an earlier edition's wording, each named with its year. */
export function olderRulesIn(scenario: Scenario): string[] {
  if (scenario.game !== 'kill-team') return [];
  const held = (key: string): unknown => scenario.attacker.rules?.[key] || scenario.defender.rules?.[key];
  return OLDER.filter(({ key }) => held(key)).map(({ name }) => name);
}

/** The rules that are on but do nothing where they are, such as Brutal on a shooter. Each is named by its path. */
export function unusedIn(scenario: Scenario): string[] {
  if (scenario.game !== 'kill-team') {
    const pathOf = (g: number): string => (g ? `target.others.${g - 1}` : 'target');
    return [
      ...scenario.weapons.flatMap(({ rules }, i) => pathsOf(rules, `weapons.${i}`, (key) => !isWeaponRule(key))),
      ...groupsOf(scenario).flatMap(({ rules }, g) => pathsOf(rules, pathOf(g), isWeaponRule)),
    ];
  }
  const roles = ROLES_IN[scenario.action];
  // Fighters may swap roles, so a rule for either is in use.
  const used = (side: number): Role[] => (scenario.action === 'fight' ? roles : [roles[side]]);
  return (['attacker', 'defender'] as const).flatMap((who, side) =>
    pathsOf(
      scenario[who].rules,
      who,
      (key) => !used(side).some((role) => killTeamRules.byKey.get(key)!.on.includes(role)),
    ),
  );
}

function pathsOf(rules: Rules | undefined, holder: string, isIdle: (key: string) => boolean): string[] {
  const paths: string[] = [];
  for (const key in rules) if (rules[key] && isIdle(key)) paths.push(`${holder}.rules.${key}`);
  return paths;
}
