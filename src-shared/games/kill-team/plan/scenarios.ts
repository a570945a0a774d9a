import { mergeRules } from '../../../model/registry';
import { killTeamRules } from '../rules';
import type { Combatant, KillTeamScenario } from '../schema';
import type { Plan, PlanAttacker, PlanStep, PlanTarget } from './schema';

/** A plan's command points are its attackers' Command Re-rolls. */
const COMMAND_REROLL = 'commandReRoll';
const UNARMED = { attacks: 0, hit: 6, damage: [0, 0] } satisfies Combatant;

function using(operative: Combatant, weapon: Combatant): Combatant {
  return {
    ...operative,
    ...weapon,
    name: [operative.name, weapon.name].filter(Boolean).join(': '),
    weapon: weapon.weapon ?? weapon.name,
    rules: mergeRules(killTeamRules, weapon.rules, operative.rules),
    effects: [...(weapon.effects ?? []), ...(operative.effects ?? [])],
    unmodelled: [...(weapon.unmodelled ?? []), ...(operative.unmodelled ?? [])],
    switches: { ...operative.switches, ...weapon.switches },
    facts: { ...operative.facts, ...weapon.facts },
    picks: { ...operative.picks, ...weapon.picks },
  };
}

/** One step against one target, as both stand when the plan starts. `primary` is the one picked, if this is a further one. */
export function scenarioOf(
  { bare }: Plan,
  { activations: _, worth: _cost, ...attacker }: PlanAttacker,
  { action, distance, targets: _reach, furtherTargets: _further, sameTarget: _same, ...weapon }: PlanStep,
  { melee, worth: _gain, save, dice, ...target }: PlanTarget,
  primary?: PlanTarget,
): KillTeamScenario {
  const armed = using(attacker, weapon);
  const defender = action === 'fight' ? using(target, melee ?? UNARMED) : { ...target, save, dice };
  if (primary && armed.rules!.blast) {
    // Under Blast, the others are in cover and obscured just as the one picked is.
    const { cover = false, vantageCover = false, obscured = false } = primary.rules ?? {};
    defender.rules = { ...defender.rules, cover, vantageCover, obscured };
  }
  armed.picks![COMMAND_REROLL] = false;
  return { game: 'kill-team', action, attacker: armed, defender, distance, bare } as KillTeamScenario;
}
