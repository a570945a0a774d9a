import { InputError } from '../../../base/errors';
import { realFight } from '../engine';
import { initiativeIn, type FightScenario } from '../schema';
import { groundRulesOf } from './ground-rules';
import { FIGHT_COLUMNS, playMelee, type Melee } from './melee';
import { adviseRoll, type RollAdvice } from './roll';
import type { Roll } from './schema';

export interface FightAdvice {
  groundRules: string[];
  attacker: RollAdvice;
  defender?: RollAdvice;
  melee?: Melee;
}

export function coachFight(scenario: FightScenario, attack: Roll, reply: Roll, picks: number[]): FightAdvice {
  if (initiativeIn(scenario) !== undefined)
    throw new InputError('The coach cannot play a Fight with play.initiative; allowed: none');
  const fight = realFight(scenario);
  const groundRules = groundRulesOf(scenario, fight.upFront);
  const words = { usuallyUnrolledBy: 'Accurate', columns: FIGHT_COLUMNS } as const;
  const attacker = adviseRoll({ real: fight.attackerRoll(), ...words }, attack);
  if (!attacker.hand) return { groundRules, attacker };
  const defender = adviseRoll({ real: fight.defenderRoll(attacker.hand), ...words }, reply);
  if (!defender.hand) return { groundRules, attacker, defender };
  return { groundRules, attacker, defender, melee: playMelee(fight.start(attacker.hand, defender.hand), picks) };
}
