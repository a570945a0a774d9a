import { killTeamRules } from './rules';
import type { Combatant, KillTeamScenario } from './schema';
import { isLeftOut, rulesOn } from './teams/as-played';
import { rulesWithWorth } from './teams/at-work';
import { rolesOf, SIDES, sidesWithRules } from './teams/in-play';
import { unique } from '../../base/lists';
import { ROLES, ROLES_IN, type Role } from './effects/edits';
import { idleRulePaths } from '../../model/registry';
import type { KillTeamNotes } from './types';

const OLDER = killTeamRules.list.filter(({ older }) => older);

/** The rules that an operative plays with and the figures leave out. */
export const unmodelledOf = (who: Combatant, roles: readonly Role[] = ROLES, bare?: boolean): string[] => [
  ...(who.unmodelled ?? []),
  ...(bare ? [] : rulesOn(who)).flatMap((rule) => (isLeftOut(rule, roles) ? rule.name : [])),
];

export const unmodelledIn = (scenario: KillTeamScenario): string[] =>
  unique(SIDES.flatMap((side) => unmodelledOf(scenario[side], rolesOf(scenario, side), scenario.bare)));

/** The rules that follow an earlier edition's wording, each named with its year. */
function olderRulesIn({ attacker, defender }: KillTeamScenario): string[] {
  return OLDER.filter(({ key }) => attacker.rules?.[key] || defender.rules?.[key]).map(({ name }) => name);
}

/** The paths of rules that do nothing where they are, such as Brutal on a shooter. */
function unusedIn(scenario: KillTeamScenario): string[] {
  const roles = ROLES_IN[scenario.action];
  // Fighters may swap roles, so a rule for either is in use.
  const used = (side: number): Role[] => (scenario.action === 'fight' ? roles : [roles[side]]);
  return (['attacker', 'defender'] as const).flatMap((who, side) =>
    idleRulePaths(
      scenario[who].rules,
      who,
      (key) => !used(side).some((role) => killTeamRules.byKey.get(key)!.on.includes(role)),
    ),
  );
}

export function notesOn(scenario: KillTeamScenario, odds: object): KillTeamNotes {
  const unused = unusedIn(scenario);
  const olderRules = olderRulesIn(scenario);
  return {
    notes: unmodelledIn(scenario),
    ...(unused.length > 0 && { unused }),
    ...(olderRules.length > 0 && { olderRules }),
    ...(sidesWithRules(scenario).length > 0 && { teamRules: rulesWithWorth(scenario, odds) }),
  };
}
