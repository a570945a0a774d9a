import { roundOf } from '../engine/fight/fight';
import type { FightScenario } from '../schema';
import { pushRanks, RANKS, PAYOFF } from '../engine/fight/stance';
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

const payoffIn = (payoffs: number[], place: number): number[] => payoffs.slice(place * PAYOFF, (place + 1) * PAYOFF);

export function coachFight(scenario: FightScenario, attack: Roll, reply: Roll, picks: number[]): FightAdvice {
  const round = roundOf(scenario);
  const groundRules = groundRulesOf(scenario, round.sides);
  const advise = (who: number, roll: Roll, payoffOf: (end: number) => number[]): RollAdvice => {
    const { pool } = round.sides[who];
    const scoresOf = (ends: number[]): number[][] =>
      ends.map(payoffOf).map((payoff) => {
        const ranks: number[] = [];
        pushRanks(ranks, round.entry.stances[who], who, payoff);
        return [...ranks, ...figuresFor(who, payoff)];
      });
    const judge = { columns: FIGHT_COLUMNS, ranked: RANKS, scoresOf };
    return adviseRoll({ pool, dice: pool.dice, unrolledBy: 'Accurate', judge }, roll);
  };

  const attacker = advise(0, attack, (end) => payoffIn(round.attackPayoffs, round.graphs[0].ends.indexOf(end)));
  if (!attacker.hand) return { groundRules, attacker };
  const attackEnd = endAt(attacker.hand);
  const defender = advise(1, reply, (end) => round.payoffsAgainst(attackEnd, [end]));
  if (!defender.hand) return { groundRules, attacker, defender };
  return { groundRules, attacker, defender, melee: playMelee(round, [attackEnd, endAt(defender.hand)], picks) };
}
