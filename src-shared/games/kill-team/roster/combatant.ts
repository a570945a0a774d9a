import { killTeamRules } from '../rules';
import type { Combatant, Fighter, Target } from '../schema';
import { mergeRules } from '../../../model/registry';
import type { Operative, Team, Weapon } from './team';

/** Empty lists and objects are left out, so that equal profiles are equal as text. */
function tidy<T extends object>(who: T): T {
  return Object.fromEntries(
    Object.entries(who).filter(([, value]) =>
      typeof value === 'object' ? Object.keys(value).length : value !== undefined,
    ),
  ) as T;
}

function own(
  team: Team,
  operative: Operative,
  weapon?: Weapon,
): Pick<Combatant, 'rules' | 'effects' | 'switches' | 'unmodelled'> {
  return {
    rules: mergeRules(killTeamRules, weapon?.rules, operative.rules),
    effects: [...(weapon?.effects ?? []), ...(operative.effects ?? []), ...(team.effects ?? [])],
    switches: operative.switches,
    unmodelled: [...(weapon?.unmodelled ?? []), ...(operative.unmodelled ?? [])],
  };
}

/** An operative using a weapon, to shoot or to fight. */
export function armed(team: Team, operative: Operative, weapon: Weapon): Fighter {
  const { attacks, hit, damage } = weapon;
  return tidy({
    name: `${operative.name}: ${weapon.name}`,
    attacks,
    hit,
    damage,
    wounds: operative.wounds,
    ...own(team, operative, weapon),
  });
}

export function asTarget(team: Team, operative: Operative): Target {
  const { name, save, wounds, apl } = operative;
  return tidy({ name, save, wounds, apl, ...own(team, operative) });
}
