import { coachFight, type FightAdvice } from './fight';
import type { CoachQuestion } from './schema';
import { coachShoot, type ShootAdvice } from './shoot';

export type Advice = ShootAdvice & FightAdvice;

/** The best line for real dice in one round of a scenario, valued by the solver that gives its odds. */
export function coach({ scenario, ...table }: CoachQuestion): Advice {
  return scenario.action === 'shoot'
    ? coachShoot(scenario, table.attacker, table.defender)
    : coachFight(scenario, table);
}
