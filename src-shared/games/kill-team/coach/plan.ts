// The coach for one attack of a plan. The words are the usual ones, and every option is ranked by the plan's value.
import { z } from 'zod';
import { PlannedAttack, plannedFight, plannedShoot, type Aftermath, type PlanFigures } from '../engine';
import { valueIsChance } from '../plan/answer';
import { attackIn, standingOf } from '../plan/played';
import { Positions } from '../plan/positions';
import { planSchema, playedSchema, type Plan } from '../plan/schema';
import { PlanSolver } from '../plan/solver';
import type { KillTeamScenario } from '../schema';
import { checkPicks } from '../teams/as-played';
import type { Advice } from './coach';
import { groundRulesOf } from './ground-rules';
import type { Column, FigureColumn } from './judge';
import { playMelee } from './melee';
import { adviseRoll } from './roll';
import { picksSchema, rollSchema } from './schema';
import { adviseShoot } from './shoot';

export const planCoachSchema = z.strictObject({
  plan: planSchema,
  /** The attack that is being made, after those that the plan has `played`. */
  attack: playedSchema.pick({ attacker: true, activation: true, step: true, target: true }).required(),
  attacker: rollSchema,
  defender: rollSchema,
  picks: picksSchema,
});

export type PlanCoachQuestion = z.output<typeof planCoachSchema>;

/** What an attack left, for the plan. */
export interface PlanEntry extends Aftermath {
  pointsSpent: number;
}

export interface PlanAdvice extends Advice {
  action: KillTeamScenario['action'];
  /** The plan's value first. */
  columns: Column[];
  /** Once the attack is over. */
  entry?: PlanEntry;
}

function columnsOf(plan: Plan, action: KillTeamScenario['action']): FigureColumn<PlanFigures>[] {
  const value: FigureColumn<PlanFigures> = { key: 'value', label: 'Plan', chance: valueIsChance(plan) };
  const kill: FigureColumn<PlanFigures> = { key: 'kill', label: 'Kill now', chance: true };
  const dealt: FigureColumn<PlanFigures> = { key: 'dealt', label: 'Dealt' };
  return action === 'shoot'
    ? [value, kill, dealt]
    : [value, kill, { key: 'death', label: 'Die now', chance: true }, dealt];
}

/** Every die entered is a new question about the same plan. */
let latest: { key: string; solver: PlanSolver } | undefined;

function solverFor(plan: Plan): PlanSolver {
  const key = JSON.stringify(plan);
  if (latest?.key === key) return latest.solver;
  [...plan.attackers, ...plan.targets].forEach(checkPicks);
  latest = { key, solver: new PlanSolver(new Positions(plan)) };
  return latest.solver;
}

function attackOf({ plan, attack: asked }: PlanCoachQuestion): [KillTeamScenario, PlannedAttack] {
  const solver = solverFor(plan);
  const { positions } = solver;
  const standing = standingOf(positions);
  const found = attackIn(positions, standing, asked);
  const [stage, attack] = [found.stage, found.attack!];
  const target = standing.targets[attack.target];
  const scenario = positions.scenarioFor(stage, attack);
  const planned = new PlannedAttack(scenario, positions.stateFor(stage, attack, target), standing.points, (end) => {
    const sequel = positions.sequelOf(stage, attack, target, end);
    const { values, ties } = solver.endWorths([sequel], attack.target, standing.targets);
    return { values: Array.from(values, (value) => standing.gained + value), ties };
  });
  return [scenario, planned];
}

type Advised = Advice & { aftermath?: Aftermath };

function shootAdvice(scenario: KillTeamScenario, attack: PlannedAttack, question: PlanCoachQuestion): Advised {
  const shoot = plannedShoot(attack);
  const advice = adviseShoot<PlanFigures>(
    scenario,
    shoot,
    columnsOf(question.plan, 'shoot'),
    question.attacker,
    question.defender,
  );
  const [hits, saves] = [advice.attacker.hand, advice.defender?.hand];
  if (!advice.shot || !hits || !saves) return advice;
  const aftermath = shoot.aftermath(hits, saves);
  const { hotBelow } = attack.sides[0];
  if (!hotBelow) return { ...advice, aftermath };
  advice.shot.notes.push(
    `Roll for Hot, once for this action: a result below ${hotBelow} deals twice itself to the shooter.`,
  );
  return { ...advice, aftermath: { ...aftermath, attackerWounds: undefined } };
}

function fightAdvice(scenario: KillTeamScenario, attack: PlannedAttack, question: PlanCoachQuestion): Advised {
  const fight = plannedFight(attack);
  const groundRules = groundRulesOf(
    scenario,
    attack.sides.map(({ upFront }) => upFront),
  );
  const columns = columnsOf(question.plan, 'fight');
  const attacker = adviseRoll(
    { real: fight.attackerRoll(), usuallyUnrolledBy: 'Accurate', columns },
    question.attacker,
  );
  if (!attacker.hand) return { groundRules, attacker };
  const defender = adviseRoll(
    { real: fight.defenderRoll(attacker.hand), usuallyUnrolledBy: 'Accurate', columns },
    question.defender,
  );
  if (!defender.hand) return { groundRules, attacker, defender };
  const melee = playMelee(fight.start(attacker.hand, defender.hand), question.picks ?? [], columns);
  const [attackerWounds, targetWounds] = melee.fighters.map(({ wounds }) => wounds);
  const aftermath = melee.prompt ? undefined : { attackerWounds, targetWounds, used: melee.used ?? [] };
  return { groundRules, attacker, defender, melee, aftermath };
}

export function planCoach(question: PlanCoachQuestion): PlanAdvice {
  const [scenario, attack] = attackOf(question);
  const { action } = scenario;
  const { aftermath, ...advice } = (action === 'shoot' ? shootAdvice : fightAdvice)(scenario, attack, question);
  const { hand, notes } = advice.attacker;
  if (question.attacker.hand && attack.points)
    notes.push('Counts are valued as if no command point was spent. Enter the faces to spend one.');
  const pointsSpent = hand ? attack.points - attack.after(hand).left : 0;
  return {
    ...advice,
    action,
    columns: columnsOf(question.plan, action),
    entry: aftermath && { ...aftermath, pointsSpent },
  };
}
