import { coachFight, type FightAdvice } from './fight';
import type { CoachQuestion } from './schema';
import { coachShoot, type ShootAdvice } from './shoot';

export type Advice = ShootAdvice & FightAdvice;

/** The best line for real dice in a scenario's first round, valued by the solver that gives its odds. */
export function coach({ scenario, attacker, defender, picks = [] }: CoachQuestion): Advice {
  return scenario.action === 'shoot'
    ? coachShoot(scenario, attacker, defender)
    : coachFight(scenario, attacker, defender, picks);
}
