import { BudgetError } from '../../../../base/errors';
import { BUDGET } from '../../../../base/limits';
import { addAt, between, mean, trimmed, zeros, type Distribution } from '../../../../dice/distribution';
import { injuredAt, type ShootScenario } from '../../schema';
import { startingState, startOf, type AttackState } from '../../state';
import { inTurn, type AttackStep } from '../attack-step';
import { graphOf } from '../dice-step/dice-step';
import { resolveEffects, type Resolving } from '../resolve-effects';
import { aimIn } from './aim';
import { bestVolley, damageIn, type Volley } from './volley';

export interface ShootOdds {
  /** Overkill included. */
  expectedDamage: number;
  killChance: number;
  /** The target ends injured but alive. */
  injuryChance: number;
  /** Indexed by damage. */
  distribution: Distribution;
  selfDamage: number;
}

/** One round of a scenario. */
export const volleyOf = (scenario: ShootScenario, state?: AttackState, resolving?: Resolving): Volley =>
  bestVolley(resolveEffects(scenario, state, resolving), aimIn(scenario, state));

const ALWAYS_RUNS = { attackDice: 8, defenceDice: 4 };

/** Under the kill objective a round is solved anew for each number of wounds left, so the first says what all will cost. */
function checkCost(scenario: ShootScenario): void {
  const { sides, solved } = volleyOf(scenario, startOf(scenario), { tracking: true });
  const [damage, { total }] = [damageIn(solved), solved];
  const [shooter, target] = sides;
  if (shooter.pool.dice <= ALWAYS_RUNS.attackDice && target.pool.dice <= ALWAYS_RUNS.defenceDice) return;
  const [attack, defence] = sides.map((side) => graphOf(side));
  const results = ((shooter.pool.dice + 1) * (shooter.pool.dice + 2)) / 2;
  const edits = shooter.offence.bonuses.length + target.mitigation.edits.length + Math.ceil(target.mitigation.pain);
  const steps =
    attack.child.length +
    results * (defence.child.length + defence.ends.length * total.length * damage.length * 4 * edits);
  if (steps * startOf(scenario)[1].wounds * damage.length > BUDGET.steps)
    throw new BudgetError(
      'Playing to kill over several rounds',
      'Use fewer dice, wounds or rules, or the damage objective.',
    );
}

/** A Shoot as a step. It goes on after the target is dead, and never hurts the shooter but in `selfDamage`. */
export function shootStep(scenario: ShootScenario): AttackStep {
  if (scenario.play?.objective === 'kill') checkCost(scenario);
  // Kept here, because the caches may not hold every state of a heavy attack from one round to the next.
  const volleys = new Map<string, Volley>();
  const volleyAt = (state: AttackState, resources: string): Volley => {
    const key = `${state[0].wounds} ${Math.max(0, state[1].wounds)} ${resources}`;
    return volleys.get(key) ?? volleys.set(key, volleyOf(scenario, state, { tracking: true })).get(key)!;
  };
  return (from, to) =>
    from.forEach((state, p, resources) => {
      const { solved, selfDamage, sides } = volleyAt(state, resources);
      to.selfDamage += p * selfDamage;
      for (const { spent, chances } of damageIn(solved)) {
        const next = to.after(state, sides, spent);
        chances.forEach((q, dealt) => q > 0 && next.add(state[0].wounds, state[1].wounds - dealt, p * q));
      }
    });
}

function oddsOf(
  damage: Distribution,
  expectedDamage: number,
  selfDamage: number,
  wounds: number,
  left: number,
): ShootOdds {
  return {
    expectedDamage,
    killChance: between(damage, left),
    injuryChance: between(damage, left - injuredAt(wounds), left - 1),
    distribution: trimmed(damage),
    selfDamage,
  };
}

/** Several attacks, one after another, at the first one's target. */
export function shootInTurn(scenarios: ShootScenario[]): ShootOdds {
  const { defender } = scenarios[0];
  const start = startOf(scenarios[0]);
  const left = start[1].wounds;
  const steps = scenarios.flatMap((scenario): AttackStep[] => {
    const shooter = startingState(scenario.attacker, 'attacker');
    const takeOver: AttackStep = (from, to) => from.forEach(([, target], p) => to.add([shooter, target], p));
    return [takeOver, ...Array<AttackStep>(scenario.rounds ?? 1).fill(shootStep({ ...scenario, defender }))];
  });
  const end = inTurn(steps, start);
  const damage = zeros(0);
  end.forEach(([, target], p) => addAt(damage, left - target.wounds, p));
  return oddsOf(damage, mean(damage), end.selfDamage, defender.wounds, left);
}

export function shoot(scenario: ShootScenario): ShootOdds {
  if ((scenario.rounds ?? 1) > 1) return shootInTurn([scenario]);
  const aim = aimIn(scenario);
  const { solved, selfDamage } = bestVolley(resolveEffects(scenario), aim);
  return oddsOf(solved.total, solved.expected, selfDamage, scenario.defender.wounds, aim.left);
}
