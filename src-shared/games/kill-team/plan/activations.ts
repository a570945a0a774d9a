// A roster's operatives as a plan's attackers and targets.
import { LIMITS } from '../../../base/limits';
import { numberNamesakes } from '../../../base/lists';
import { fightFigures } from '../engine';
import { givenTo, withPicks } from '../matchup/picks';
import { armed, asTarget } from '../roster/combatant';
import type { Operative, Team, Weapon } from '../roster/team';
import type { Combatant, Fighter } from '../schema';
import { activationsOf, type Situation, type Step } from './action-points';
import type { PlanAttacker, PlanStep, PlanTarget } from './schema';

/** The picks and facts that join those of the roster. */
export interface ActivationOptions extends Situation, Pick<Combatant, 'picks' | 'facts' | 'switches' | 'tokens'> {
  /** Leaves out Limited weapons, as when they have been used up. */
  noLimited?: boolean;
}

type InUse = NonNullable<PlanTarget['melee']>;

function withOptions<T extends Combatant>(who: T, { picks, facts, switches, tokens }: ActivationOptions): T {
  return {
    ...who,
    ...withPicks(who, picks),
    ...(facts && { facts: { ...who.facts, ...facts } }),
    ...(switches && { switches: { ...who.switches, ...switches } }),
    ...(tokens && { tokens: { ...who.tokens, ...tokens } }),
  };
}

const weaponsOf = (team: Team, operative: Operative, { picks, noLimited }: ActivationOptions): Weapon[] =>
  [...operative.weapons, ...givenTo(team, operative, picks)].filter(
    ({ stowed, rules }) => !stowed && !(noLimited && rules.limited),
  );

/** The weapon's part alone, since a plan joins the operative's to it. */
function inUse(team: Team, operative: Operative, item: Weapon): InUse {
  const { attacks, hit, damage, weapon, unmodelled } = armed(team, { ...operative, unmodelled: undefined }, item);
  return {
    name: item.name,
    weapon,
    attacks,
    hit,
    damage,
    ...(Object.keys(item.rules).length > 0 && { rules: item.rules }),
    ...(item.effects?.length ? { effects: item.effects } : {}),
    ...(unmodelled && { unmodelled }),
  };
}

const plainDamage = ({ attacks, hit, damage: [normal, critical] }: PlanStep): number =>
  (attacks * ((6 - hit) * normal + critical)) / 6;

/** Past the limit, the activations with the least damage before rules and saves are left out. */
function withinLimit(activations: PlanStep[][]): PlanStep[][] {
  const damageOf = (steps: PlanStep[]): number => steps.reduce((sum, step) => sum + plainDamage(step), 0);
  const ranked = [...activations].sort((a, b) => damageOf(b) - damageOf(a));
  // Each weapon keeps its best activation, so that it can still be used where no other can reach.
  const bestWith = ({ name }: PlanStep): PlanStep[] =>
    ranked.find((steps) => steps.some((step) => step.name === name))!;
  const kept = [...new Set([...ranked.flat().map(bestWith), ...ranked])].slice(0, LIMITS.planActivations);
  return activations.filter((steps) => kept.includes(steps));
}

/** It has no activations if it has no weapon that it can use, and a plan then refuses it. */
export function planAttackerOf(team: Team, operative: Operative, options: ActivationOptions = {}): PlanAttacker {
  const { save: _, dice: __, ...who } = withOptions(asTarget(team, operative), options);
  const weapons = weaponsOf(team, operative, options);
  const attacks = numberNamesakes(weapons).map((name, i): PlanStep => ({
    action: weapons[i].type === 'ranged' ? 'shoot' : 'fight',
    ...inUse(team, operative, weapons[i]),
    name,
  }));
  const stepOf = ({ attack, movement, sameTarget }: Step<PlanStep>): PlanStep => ({
    ...attack,
    ...(movement ? { facts: { movement } } : {}),
    ...(sameTarget && { sameTarget }),
    ...(attack.action === 'shoot' && options.distance ? { distance: options.distance } : {}),
  });
  const activations = activationsOf(who, attacks, options).map((steps) => steps.map(stepOf));
  return { ...who, name: operative.name, activations: withinLimit(activations) };
}

/** A plan's target has one melee weapon, so its best is the one that does best against this fighter. */
const USUAL_FIGHTER: Fighter = { attacks: 4, hit: 3, damage: [4, 5], wounds: 10 };

export function planTargetOf(team: Team, operative: Operative, options: ActivationOptions = {}): PlanTarget {
  const target = { ...withOptions(asTarget(team, operative), options), name: operative.name };
  const weapons = weaponsOf(team, operative, options).filter(({ type }) => type === 'melee');
  if (!weapons.length) return target;
  const edgeWith = (weapon: Weapon): number => {
    const defender = withOptions(armed(team, operative, weapon), options);
    const { kill, death } = fightFigures({ game: 'kill-team', action: 'fight', attacker: USUAL_FIGHTER, defender });
    return death - kill;
  };
  const edges = weapons.length > 1 ? weapons.map(edgeWith) : [0];
  return { ...target, melee: inUse(team, operative, weapons[edges.indexOf(Math.max(...edges))]) };
}

/** Such as "Shoot with Boltgun, then Charge and Fight with Fists". */
export function activationLabel(steps: Pick<PlanStep, 'action' | 'name' | 'weapon' | 'facts'>[]): string {
  const parts = steps.map(({ action, weapon, name = weapon, facts }, i) => {
    const charges = facts?.movement === 'charged' && steps[i - 1]?.action !== 'fight';
    const verb = action === 'shoot' ? 'Shoot' : charges ? 'Charge and Fight' : 'Fight';
    return name ? `${verb} with ${name}` : verb;
  });
  return parts.join(', then ');
}
