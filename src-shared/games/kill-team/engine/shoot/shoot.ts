import { addAt, addScaled, between, mapValues, mean, trimmed, type Distribution } from '../../../../dice/distribution';
import { RELICS_A_BATTLE } from '../damage';
import { NO_PLAY, resolveEffects } from '../resolve-effects';
import { injuredAt, woundsLeftOf, type ShootScenario } from '../../schema';
import { bestVolley, type Volley } from './volley';
import { BudgetError } from '../../../../base/errors';
import { BUDGET } from '../../../../base/limits';
import { graphOf } from '../dice-step/dice-step';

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

/** One round of a scenario, at a target with `left` wounds. */
export function volleyOf(
  { attacker, defender, play = NO_PLAY }: ShootScenario,
  left: number,
  relicsLeft = true,
): Volley {
  const pairings = resolveEffects(attacker, defender, 'shooting', play, woundsLeftOf(attacker, 'attacker'), left);
  return bestVolley(pairings, play.objective === 'kill' ? left : undefined, relicsLeft);
}

const ALWAYS_RUNS = { attackDice: 8, defenceDice: 4 };

/** Under the kill objective a round is solved anew for each number of wounds left, so the first says what all will cost. */
function checkCost(scenario: ShootScenario, left: number): void {
  const { sides, damage, stride } = volleyOf(scenario, left);
  const [shooter, target] = sides;
  if (shooter.pool.dice <= ALWAYS_RUNS.attackDice && target.pool.dice <= ALWAYS_RUNS.defenceDice) return;
  const [attack, defence] = sides.map((side) => graphOf(side));
  const results = ((shooter.pool.dice + 1) * (shooter.pool.dice + 2)) / 2;
  const edits =
    shooter.offence.bonuses.length + target.mitigation.edits.length + stride - 1 + Math.ceil(target.mitigation.pain);
  const steps =
    attack.child.length + results * (defence.child.length + defence.ends.length * damage.length * 4 * edits);
  if (steps * left * stride > BUDGET.steps)
    throw new BudgetError(
      'Playing to kill over several rounds',
      'Use fewer dice, wounds or rules, or the damage objective.',
    );
}

function overRounds(rounds: ShootScenario[], left: number): [Distribution, number] {
  for (const scenario of new Set(rounds)) if (scenario.play?.objective === 'kill') checkCost(scenario, left);
  // Kept here, because the caches may not hold every state of a heavy attack from one round to the next.
  const solved = new Map(rounds.map((scenario) => [scenario, [] as Volley[]]));
  const volleyAt = (scenario: ShootScenario, wounds: number, relicsLeft: boolean): Volley =>
    (solved.get(scenario)![2 * wounds + Number(relicsLeft)] ??= volleyOf(scenario, wounds, relicsLeft));
  let selfDamage = 0;
  // The damage so far, for each number of relics spent.
  let totals: Distribution[] = [[1]];
  for (const scenario of rounds) {
    const next: Distribution[] = Array.from({ length: RELICS_A_BATTLE + 1 }, () => []);
    totals.forEach((total, spent) =>
      total.forEach((p, dealt) => {
        if (p === 0) return;
        const {
          damage,
          stride,
          selfDamage: own,
        } = volleyAt(scenario, Math.max(0, left - dealt), spent < RELICS_A_BATTLE);
        selfDamage += p * own;
        if (stride === 1) addScaled(next[spent], damage, p, dealt);
        else damage.forEach((q, index) => addAt(next[spent + (index & 1)], dealt + (index >> 1), p * q));
      }),
    );
    totals = next;
  }
  const damage: Distribution = [];
  for (const total of totals) addScaled(damage, total, 1);
  return [damage, selfDamage];
}

function oddsOf(damage: Distribution, selfDamage: number, wounds: number, left: number): ShootOdds {
  return {
    expectedDamage: mean(damage),
    killChance: between(damage, left),
    injuryChance: between(damage, left - injuredAt(wounds), left - 1),
    distribution: trimmed(damage),
    selfDamage,
  };
}

/** Several attacks, one after another, at the first one's target. */
export function shootInTurn(scenarios: ShootScenario[]): ShootOdds {
  const { defender } = scenarios[0];
  const left = woundsLeftOf(defender, 'defender');
  const rounds = scenarios.flatMap((scenario) =>
    Array<ShootScenario>(scenario.rounds ?? 1).fill({ ...scenario, defender }),
  );
  return oddsOf(...overRounds(rounds, left), defender.wounds, left);
}

export function shoot(scenario: ShootScenario): ShootOdds {
  if ((scenario.rounds ?? 1) > 1) return shootInTurn([scenario]);
  const left = woundsLeftOf(scenario.defender, 'defender');
  const { damage, stride, selfDamage } = volleyOf(scenario, left);
  return oddsOf(
    stride === 1 ? damage : mapValues(damage, (index) => index >> 1),
    selfDamage,
    scenario.defender.wounds,
    left,
  );
}
