import { fightNodes } from '../plan/fight-game';
import { unpackResult, type RollResult } from './dice';
import { firstPosition, type FightPosition } from './fight-position';
import { planFiguresFor, prefersForPlan, type PlanFigures, type PlannedAttack } from './planned-attack';
import type { RealRoll } from './roll';

export interface PlannedFight {
  attackerRoll(): RealRoll<PlanFigures>;
  defenderRoll(attacker: RollResult): RealRoll<PlanFigures>;
  /** Its figures are `PlanFigures`. */
  start(attacker: RollResult, defender: RollResult): FightPosition;
}

/** A Fight with real dice, in which the fighters roll in turn and play for the plan's value. */
export function plannedFight(attack: PlannedAttack): PlannedFight {
  const { graph, sides, state, ending } = attack;
  const nodes = fightNodes(graph, sides, state, ending);
  return {
    attackerRoll: () => attack.attackRoll(nodes.afterAttack),
    defenderRoll(attacker) {
      const { result, left } = attack.after(attacker);
      return attack.defenceRoll(sides[1].pool.dice, left, 1, (reply) => nodes.afterRolls([result, reply]));
    },
    start(attacker, defender) {
      const { result, left } = attack.after(attacker);
      return firstPosition(nodes.round, [unpackResult(result), defender], {
        payoffAt: (due, pair, hurt) => attack.payoffAt(nodes.at(due, pair, hurt), left),
        prefers: prefersForPlan,
        figuresFor: planFiguresFor,
        usedBy: (due, pair) => attack.aftermathAt(nodes.at(due, pair, 0), left).used,
      });
    },
  };
}
