import { unique } from '../../../../base/lists';
import type { FightScenario } from '../../schema';
import { roundOf } from '../fight/fight';
import { bestFor } from '../fight/reroll-turns';
import { PAYOFF, ranksOf } from '../fight/stance';
import type { UpFrontChoice } from '../resolved-operative';
import { packResult, type RollResult } from './dice';
import { realAtOnce, type RealAtOnce } from './fight-at-once';
import { figuresFor, firstPosition, type FightFigures, type FightPosition } from './fight-position';
import { realRoll, type RealRoll } from './roll';

/** The first round of a Fight with real dice, in the order of play. Each fighter plays to its stance. */
export interface RealFight {
  /** The attacker's, then the defender's. */
  upFront: UpFrontChoice[][];
  /** The names of the rules in force whose uses are limited beyond one action. */
  limited: string[];
  /** Given where both roll at once, and then used in place of `attackerRoll`. */
  atOnce?: RealAtOnce;
  attackerRoll(): RealRoll<FightFigures>;
  /** The attacker retains knowing the defender's dice, which can then be retained as any of these results. */
  attackerRollAgainst(defences: RollResult[]): RealRoll<FightFigures>;
  /** The defender rolls knowing the attacker's result. */
  defenderRoll(attacker: RollResult): RealRoll<FightFigures>;
  start(attacker: RollResult, defender: RollResult): FightPosition;
}

export function realFight(scenario: FightScenario): RealFight {
  const round = roundOf(scenario);
  const rollOf = (who: number, payoffAt: (end: number) => number[]): RealRoll<FightFigures> => {
    return realRoll(round.sides[who], round.sides[who].pool.dice, (result) => {
      const payoff = payoffAt(packResult(result));
      return { ranks: ranksOf(round.entry.stances[who], who, payoff), figures: figuresFor(who, payoff) };
    });
  };
  const { initiative, stances } = round.entry;
  return {
    upFront: round.sides.map(({ upFront }) => upFront),
    limited: unique(round.sides.flatMap(({ clauses }) => clauses.flatMap(({ name, limit }) => (limit ? name : [])))),
    atOnce: initiative === undefined ? undefined : realAtOnce(round, initiative),
    attackerRollAgainst: (defences) =>
      rollOf(0, (end) => {
        const answers = defences.map((defence) => ({ payoff: round.payoffsAgainst(end, [packResult(defence)]) }));
        return bestFor(stances, 1, answers).payoff;
      }),
    attackerRoll: () =>
      rollOf(0, (end) => {
        const at = round.graphs[0].ends.indexOf(end) * PAYOFF;
        return round.attackPayoffs.slice(at, at + PAYOFF);
      }),
    defenderRoll: (attacker) => rollOf(1, (end) => round.payoffsAgainst(packResult(attacker), [end])),
    start: (attacker, defender) => firstPosition(round, [attacker, defender]),
  };
}

/** The attacker's figures for one round. It costs less than `fight`, which also finds how the round can end. */
export const fightFigures = (scenario: FightScenario): FightFigures => figuresFor(0, roundOf(scenario).payoff);
