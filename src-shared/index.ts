// The package's public interface. What is exported here keeps working in every later release.
import { check } from './base/check';
import type { PlanResult } from './games/kill-team/plan/result';
import { planSchema, type Plan } from './games/kill-team/plan/schema';
import { solvePlan } from './games/kill-team/plan/solve';
import type { FightOdds, ShootOdds } from './games/kill-team/odds';
import { evaluate as evaluateAny, type Result } from './games';
import type { Notes } from './model/game';
import type { KillTeamNotes } from './games/kill-team/types';
import type { WarhammerOdds } from './games/warhammer-40k/odds';
import type { FightScenario, ShootScenario } from './games/kill-team/schema';
import type { WarhammerScenario } from './games/warhammer-40k/schema';

export { InputError } from './base/errors';
export { LIMITS } from './base/limits';
export { ENGINE_VERSION } from './model/caption';
export { matrix, type MatrixInput, type MatrixResult } from './analysis/matchup/library';
export type { Result } from './games';
export type { PlanBranch, PlanOption, PlanResult } from './games/kill-team/plan/result';
export type { Scenario } from './games/scenario';

/** A scenario as a script writes it, where any `rules` may be datacard text. */
type Written<T> = { readonly [K in keyof T]: K extends 'rules' ? T[K] | string : Written<T[K]> };

export type ShootInput = Written<ShootScenario>;
export type FightInput = Written<FightScenario>;
export type WarhammerInput = Written<WarhammerScenario>;
export type ScenarioInput = ShootInput | FightInput | WarhammerInput;
export type PlanInput = Written<Plan>;

export type ShootResult = ShootOdds & KillTeamNotes;
export type FightResult = FightOdds & KillTeamNotes;
export type WarhammerResult = WarhammerOdds & Notes;
export type ResultOf<S extends ScenarioInput> = S extends { action: 'shoot' }
  ? ShootResult
  : S extends { action: 'fight' }
    ? FightResult
    : WarhammerResult;

/** Checks a scenario and gives its exact odds. Throws an InputError that names the field at fault. */
export function evaluate<S extends ScenarioInput>(scenario: S): ResultOf<S>;
/** Checks data of unknown shape, such as a file's, and gives its exact odds or throws an InputError. */
export function evaluate(scenario: unknown): Result;
export function evaluate(scenario: unknown): Result {
  return evaluateAny(scenario);
}

/** Checks a Kill Team plan and gives its best play. Throws an InputError that names the field at fault. */
export function plan(input: PlanInput): PlanResult {
  return solvePlan(check(planSchema, input, 'the plan'));
}
