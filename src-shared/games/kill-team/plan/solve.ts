import { range, unique } from '../../../base/lists';
import { unmodelledIn } from '../notes';
import { checkPicks } from '../teams/as-played';
import { standingOf } from './played';
import { DEAD, gainOf, isRollForHot, Positions, type Attack, type Position } from './positions';
import type { PlanBranch, PlanOption, PlanResult } from './result';
import type { Plan } from './schema';
import { isBetter, PlanSolver, type Choice, type Outcome } from './solver';

/** The chance that best play from a position kills each target, and then loses each attacker. */
function chancesFrom(solver: PlanSolver, start: Position, startingPoints: number): number[] {
  const { attackers } = solver.positions.plan;
  const known = new Map<string, number[]>();
  const from = (position: Position, points: number): number[] => {
    const { stage, targets } = position;
    const key = `${stage.id} ${targets} ${points}`;
    if (known.has(key)) return known.get(key)!;
    const { attack } = solver.bestAt(position, points);
    if (!attack && stage.now) return from({ stage: solver.positions.passed(stage), targets }, points);
    const chances = [...targets.map((state) => Number(!attack && state === DEAD)), ...attackers.map(() => 0)];
    for (const outcome of attack ? solver.outcomesOf(position, attack, points, false) : []) {
      from(outcome, outcome.points).forEach((p, i) => (chances[i] += outcome.chance * p));
      if (!outcome.attackerWounds) chances[targets.length + attack!.attacker] += outcome.chance;
    }
    return known.set(key, chances).get(key)!;
  };
  return from(start, startingPoints);
}

function optionOf(
  { attackers, targets }: Plan,
  attack: Omit<Attack, 'target'> & { target?: number },
  value: number,
): PlanOption {
  const { attacker, activation, step, target } = attack;
  return {
    attacker: attackers[attacker].name,
    activation,
    step,
    target: target === undefined ? null : targets[target].name,
    value,
  };
}

/** The best attack from a position, which may be another operative's once this one's activation is ended. */
function nextAt(solver: PlanSolver, { stage, targets }: Position, points: number): (Choice & Position) | undefined {
  const best = solver.bestAt({ stage, targets }, points);
  if (best.attack) return { ...best, stage, targets };
  return stage.now && nextAt(solver, { stage: solver.positions.passed(stage), targets }, points);
}

function branchesOf(
  solver: PlanSolver,
  position: Position,
  attack: Attack,
  points: number,
  gained: number,
): PlanBranch[] {
  const { plan, states } = solver.positions;
  const afterHot = (outcome: Outcome): Outcome[] =>
    isRollForHot(outcome.stage)
      ? solver
          .outcomesOf(outcome, solver.bestAt(outcome, outcome.points).attack!, outcome.points)
          .map((rolled) => ({ ...rolled, chance: rolled.chance * outcome.chance }))
      : [outcome];
  const branches = new Map<string, PlanBranch>();
  for (const outcome of solver.outcomesOf(position, attack, points).flatMap(afterHot)) {
    const { chance, attackerWounds, points: pointsLeft } = outcome;
    const targetWounds = states[outcome.targets[attack.target]].wounds;
    const gain = gainOf(plan, attack, !targetWounds, !attackerWounds);
    const best = nextAt(solver, outcome, pointsLeft);
    const next = best && optionOf(plan, best.attack!, gained + gain + best.worth.values[pointsLeft]);
    const key = JSON.stringify([targetWounds, attackerWounds, pointsLeft, next]);
    const earlier = branches.get(key)?.chance ?? 0;
    branches.set(key, { chance: earlier + chance, attackerWounds, targetWounds, pointsLeft, ...(next && { next }) });
  }
  return [...branches.values()].sort(
    (a, b) => a.targetWounds - b.targetWounds || b.attackerWounds - a.attackerWounds || b.pointsLeft - a.pointsLeft,
  );
}

const byName = (operatives: { name: string }[], figure: (i: number) => number): Record<string, number> =>
  Object.fromEntries(operatives.map(({ name }, i) => [name, figure(i)]));

/** Best play for a plan that has passed its schema. */
export function solvePlan(plan: Plan, onProgress?: (share: number) => void): PlanResult {
  const { attackers, targets } = plan;
  [...attackers, ...targets].forEach(checkPicks);
  const positions = new Positions(plan);
  const solver = new PlanSolver(positions);
  const standing = standingOf(positions);
  const { stage, points, gained } = standing;

  const choices = solver
    .choicesAt(standing, onProgress)
    .sort((a, b) => Number(isBetter(b.worth, a.worth, points)) - Number(isBetter(a.worth, b.worth, points)));
  const openings = choices.flatMap(({ attack = stage.now, worth }) =>
    attack ? optionOf(plan, attack, gained + worth.values[points]) : [],
  );
  const isFirstOfItsKind = ({ attacker, activation, target }: PlanOption, i: number): boolean =>
    openings.findIndex(
      (other) => other.attacker === attacker && other.activation === activation && other.target === target,
    ) === i;
  const { values } = solver.worthAt(stage, standing.targets);
  const chances = chancesFrom(solver, standing, points);
  const next = nextAt(solver, standing, points);
  const { stage: first } = positions.start;
  return {
    value: gained + values[points],
    killChances: byName(targets, (i) => chances[i]),
    deathChances: byName(attackers, (i) => (standing.attackerWounds[i] ? chances[targets.length + i] : 1)),
    openings: openings.filter(isFirstOfItsKind),
    pointWorths: range(1, points).map((point) => values[point] - values[point - 1]),
    ...(next && { next: optionOf(plan, next.attack!, gained + next.worth.values[points]) }),
    branches: next ? branchesOf(solver, next, next.attack!, points, gained) : [],
    attackerWounds: byName(attackers, (i) => standing.attackerWounds[i]),
    targetWounds: byName(targets, (i) => positions.states[standing.targets[i]].wounds),
    pointsLeft: points,
    notes: unique(positions.attacksFrom(first).flatMap((attack) => unmodelledIn(positions.scenarioFor(first, attack)))),
  };
}
