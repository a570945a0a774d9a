import type { Team } from './team';
import type { Profile } from '../../../model/game';
import type { KillTeamScenario, Combatant } from '../schema';
import { ROLES, type Role } from '../effects/edits';
import { getAt } from '../../../base/paths';
import { asTarget, armed } from './combatant';
import { describeWeapon } from '../describe';
import type { Side } from '../teams/in-play';
import { withOperative } from '../teams/with-operative';
import { withWeapon } from '../../../base/names';

/** Where a target stands is the scenario's, and outlasts a change of operative. */
const SITUATIONAL = ['cover', 'vantageCover', 'obscured'];

export function teamProfiles(team: Team, { path, role }: { path: string; role: string }): Profile<KillTeamScenario>[] {
  if (!ROLES.includes(role as Role)) return [];
  const side = path as Side;
  if (role === 'shot') {
    return team.operatives.map((operative) => ({
      label: operative.name,
      detail: `${team.name} · Save ${operative.save}+, ${operative.wounds} wounds`,
      member: operative.name,
      isIn: (scenario) => scenario[side].name === operative.name,
      apply(scenario) {
        const kept = Object.entries((getAt(scenario, path) as Combatant).rules ?? {}).filter(([key]) =>
          SITUATIONAL.includes(key),
        );
        const target = asTarget(team, operative);
        return withOperative(scenario, side, { ...target, rules: { ...target.rules, ...Object.fromEntries(kept) } });
      },
    }));
  }
  return team.operatives.flatMap((operative) =>
    operative.weapons
      .filter(({ type }) => (type === 'ranged') === (role === 'shooting'))
      .map((weapon) => ({
        label: withWeapon(operative.name, weapon.name),
        detail: `${team.name} · ${describeWeapon(weapon)}`,
        member: operative.name,
        weapon: weapon.name,
        isIn: (scenario) => scenario[side].name === withWeapon(operative.name, weapon.name),
        apply: (scenario) => withOperative(scenario, side, armed(team, operative, weapon)),
      })),
  );
}
