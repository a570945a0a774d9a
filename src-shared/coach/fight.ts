import { roundOf } from '../kill-team/fight';
import type { FightScenario } from '../kill-team/schema';
import { pushRanks, RANKS, WORTH } from '../kill-team/stance';
import { endAt } from './dice';
import { groundRulesOf } from './ground-rules';
import { FIGHT_COLUMNS, figuresFor, playMelee, type Melee } from './melee';
import { adviseRoll, type RollAdvice } from './roll';
import type { Roll } from './schema';

export interface FightAdvice {
  groundRules: string[];
  attacker: RollAdvice;
  defender?: RollAdvice;
  melee?: Melee;
}

const worthIn = (worths: number[], place: number): number[] => worths.slice(place * WORTH, (place + 1) * WORTH);

export function coachFight(scenario: FightScenario, attack: Roll, reply: Roll, picks: number[]): FightAdvice {
  const round = roundOf(scenario);
  const groundRules = groundRulesOf(scenario, round.sides);
  const advise = (who: number, roll: Roll, worthOf: (end: number) => number[]): RollAdvice => {
    const { pool } = round.sides[who];
    const scoresOf = (ends: number[]): number[][] =>
      ends.map(worthOf).map((worth) => {
        const ranks: number[] = [];
        pushRanks(ranks, round.entry.stances[who], who, worth);
        return [...ranks, ...figuresFor(who, worth)];
      });
    const judge = { columns: FIGHT_COLUMNS, ranked: RANKS, scoresOf };
    return adviseRoll({ pool, dice: pool.dice, unrolledBy: 'Accurate', judge }, roll);
  };

  const attacker = advise(0, attack, (end) => worthIn(round.attackWorths, round.graphs[0].ends.indexOf(end)));
  if (!attacker.hand) return { groundRules, attacker };
  const attackEnd = endAt(attacker.hand);
  const defender = advise(1, reply, (end) => round.worthsAgainst(attackEnd, [end]));
  if (!defender.hand) return { groundRules, attacker, defender };
  return { groundRules, attacker, defender, melee: playMelee(round, [attackEnd, endAt(defender.hand)], picks) };
}
