import { killTeamRules } from '../rules';
import type { Combatant, Fighter, Target } from '../schema';
import { mergeRules } from '../../../model/registry';
import { entriesFor, teamRulesOf } from '../teams/match';
import type { Operative, Team, Weapon } from './team';
import { withWeapon } from '../../../base/names';

/** Empty lists and objects are left out, so that equal profiles are equal as text. */
function tidy<T extends object>(who: T): T {
  return Object.fromEntries(
    Object.entries(who).filter(([, value]) =>
      typeof value === 'object' ? Object.keys(value).length : value !== undefined,
    ),
  ) as T;
}

function own(team: Team, operative: Operative, weapon?: Weapon): Combatant {
  // A weapon rule that the pack has an entry for is that entry's to model, or to name.
  const isUnknown = (rule: string): boolean => !team.pack || !entriesFor(team.pack, rule).length;
  return {
    rules: mergeRules(killTeamRules, weapon?.rules, operative.rules),
    effects: [...(weapon?.effects ?? []), ...(operative.effects ?? []), ...(team.effects ?? [])],
    switches: operative.switches,
    facts: operative.facts,
    tokens: operative.tokens,
    picks: { ...team.picks, ...operative.picks },
    unmodelled: [...(weapon?.unmodelled.filter(isUnknown) ?? []), ...(operative.unmodelled ?? [])],
    ...teamRulesOf(team, operative),
  };
}

/** An operative using a weapon, to shoot or to fight. */
export function armed(team: Team, operative: Operative, weapon: Weapon): Fighter {
  const { attacks, hit, damage } = weapon;
  return tidy({
    name: withWeapon(operative.name, weapon.name),
    attacks,
    hit,
    damage,
    wounds: operative.wounds,
    apl: operative.apl,
    weapon: weapon.importedAs ?? weapon.name,
    ...own(team, operative, weapon),
  });
}

export function asTarget(team: Team, operative: Operative): Target {
  const { name, save, wounds, apl } = operative;
  return tidy({ name, save, wounds, apl, ...own(team, operative) });
}
