import { roundOf } from '../kill-team/fight';
import { woundsLeftOf } from '../kill-team/schema';
import { volleyOf } from '../kill-team/shoot';
import { coachFight, type FightAdvice } from './fight';
import { groundRules } from './ground-rules';
import type { CoachQuestion } from './schema';
import { coachShoot, type ShootAdvice } from './shoot';

export type Advice = ShootAdvice & FightAdvice & { groundRules: string[] };

/** The best line for real dice in a scenario's first round, valued by the solver that gives its odds. */
export function coach({ scenario, attacker, defender, picks = [] }: CoachQuestion): Advice {
  if (scenario.action === 'fight')
    return {
      groundRules: groundRules(scenario, roundOf(scenario).sides),
      ...coachFight(scenario, attacker, defender, picks),
    };
  const { sides } = volleyOf(scenario, woundsLeftOf(scenario.defender, 'defender'));
  return { groundRules: groundRules(scenario, sides), ...coachShoot(scenario, attacker, defender) };
}
