import type { Combatant } from './kill-team/schema';
import { describeWeapon } from './describe';
import { getAt, setAt } from '../base/paths';
import type { Scenario } from './scenario';
import { armyProfiles } from './warhammer-40k/roster/profiles';
import { armed, asTarget } from './kill-team/roster/combatant';
import type { Roster, Team } from './roster';

/** Something from a roster that can take a place in a scenario. */
export interface Profile {
  label: string;
  detail: string;
  apply(scenario: Scenario): Scenario;
}

/** Where a target stands is the scenario's, and outlasts a change of operative. */
const SITUATIONAL = ['cover', 'vantageCover', 'obscured'];

function teamProfiles(team: Team, path: string, role: string): Profile[] {
  if (role === 'shot') {
    return team.operatives.map((operative) => ({
      label: operative.name,
      detail: `${team.name} · Save ${operative.save}+, ${operative.wounds} wounds`,
      apply(scenario) {
        const kept = Object.entries((getAt(scenario, path) as Combatant).rules ?? {}).filter(([key]) =>
          SITUATIONAL.includes(key),
        );
        const target = asTarget(team, operative);
        return setAt(scenario, path, { ...target, rules: { ...target.rules, ...Object.fromEntries(kept) } });
      },
    }));
  }
  return team.operatives.flatMap((operative) =>
    operative.weapons
      .filter(({ type }) => (type === 'ranged') === (role === 'shooting'))
      .map((weapon) => ({
        label: `${operative.name}: ${weapon.name}`,
        detail: `${team.name} · ${describeWeapon(weapon)}`,
        apply: (scenario) => setAt(scenario, path, armed(team, operative, weapon)),
      })),
  );
}

/** The two games share no role, so the role tells which one the scenario is of. */
const WARHAMMER_ROLES = ['ranged', 'melee', 'target'];

export function profilesFor(rosters: Roster[], { path, role }: { path: string; role: string }): Profile[] {
  if (WARHAMMER_ROLES.includes(role))
    return rosters.flatMap((roster) => (roster.game === 'warhammer-40k' ? armyProfiles(roster, path, role) : []));
  return rosters.flatMap((roster) => (roster.game === 'kill-team' ? teamProfiles(roster, path, role) : []));
}
