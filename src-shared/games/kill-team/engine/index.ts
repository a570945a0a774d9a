// The engine's front door: code outside engine/ imports this file alone. Everything here takes and gives plain data:
// counts of dice, faces, names of rules and named figures. Packed states, graphs and tables stay behind it.

// The odds of a scenario, before any die is rolled.
export { shoot, shootInTurn, type ShootOdds } from './shoot/shoot';
export { fight, swappedRound, turned, type FightOdds } from './fight/fight';
export { gains } from './fight/stance';
export { fightFigures } from './advice/fight';
export { coverChoices, hasCoverSave, type CoverChoice } from './advice/cover';

// The options that real dice leave, and what each is worth with best play from there on.
export { realShoot, type RealShoot, type ShootFigures, type ShotOutcome } from './advice/shoot';
export { realFight, type RealFight } from './advice/fight';
export type { HeldDice, RealAtOnce } from './advice/fight-at-once';
export { RIGHTS, type Reroll, type RerollOption, type Right, type RolledDice } from './advice/rerolls';
export type { RealDie, RollResult, Successes } from './advice/dice';
export type { Fighter, FightFigures, FightMove, FightOutcome, FightPosition } from './advice/fight-position';
export type { Figures, Valued } from './advice/ranking';
export type { Obstacle, RuleLeftOut, RuleUse } from './advice/retaining';
export type { RealRoll, RollRules } from './advice/roll';
export type { Opening } from './dice-step/dice-step';
export type { UpFrontChoice } from './resolved-operative';

// One attack as a game with no values, for a plan to give it those.
export { attackGame, endEntered, hotGame, type AttackEnd, type AttackGame } from './plan/attack-game';

// Real dice in such an attack, with every option valued for the plan.
export { PlannedAttack, type Aftermath, type PlanFigures } from './advice/planned-attack';
export { plannedFight } from './advice/planned-fight';
export { plannedShoot } from './advice/planned-shoot';

// Which clauses are in force.
export { participantsIn } from './resolve-effects';
export { isInForce } from './variants';
export type { Blocks } from './shoot/blocks';
