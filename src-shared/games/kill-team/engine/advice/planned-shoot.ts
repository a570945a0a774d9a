import { shootNodes, type Downgrade } from '../plan/shoot-game';
import { listBlocks, type Blocks } from '../shoot/blocks';
import { defenceDice, downgradesOf } from '../shoot/defence';
import { packResult, type RollResult } from './dice';
import { bestForPlan, planFiguresFor, type Aftermath, type PlanFigures, type PlannedAttack } from './planned-attack';
import { damageRules, type RealShoot } from './shoot';

export interface PlannedShoot extends RealShoot<PlanFigures> {
  aftermath(hits: RollResult, saves: RollResult): Aftermath;
}

/** A Shoot with real dice, in which both players play for the plan's value. */
export function plannedShoot(attack: PlannedAttack): PlannedShoot {
  const { graph, sides, state, ending } = attack;
  const [{ offence }, target] = sides;
  const nodes = shootNodes(graph, sides, state, ending);
  const diceAgainst = (hits: RollResult): number => defenceDice(offence, target, packResult(hits));
  const downgradeOf = (hits: RollResult): Downgrade => {
    const { result, left } = attack.after(hits);
    const options = downgradesOf(target.mitigation, result);
    return bestForPlan(1, options, (each) => attack.payoffAt(nodes.afterDowngrade(result, each), left));
  };
  const blocked = (hits: RollResult, saves: RollResult): { blocks: Blocks; node: number; left: number } => {
    const { result, left } = attack.after(hits);
    const downgrade = downgradeOf(hits);
    const facing = { crits: hits.crits - downgrade.downgraded, normals: hits.normals + downgrade.downgraded };
    const ways = listBlocks(facing, saves).map((blocks) => ({
      blocks,
      node: nodes.afterSaves(result, downgrade, packResult(saves), blocks.through),
      left,
    }));
    return bestForPlan(1, ways, ({ node }) => attack.payoffAt(node, left));
  };
  return {
    woundsLeft: state[1].wounds,
    upFront: sides.map(({ upFront }) => upFront),
    attackRoll: () => attack.attackRoll(nodes.afterAttack),
    pierced: (hits) => target.pool.dice - diceAgainst(hits),
    downgraded(hits) {
      const crits = downgradeOf(hits).downgraded;
      return crits ? { rule: target.mitigation.downgrade!.name, crits } : undefined;
    },
    defenceRoll(hits) {
      const { result, left } = attack.after(hits);
      const downgrade = downgradeOf(hits);
      return attack.defenceRoll(diceAgainst(hits), left, 0, (saves) => nodes.afterSaves(result, downgrade, saves));
    },
    outcome(hits, saves) {
      const { blocks, node, left } = blocked(hits, saves);
      const { dealt, kill } = planFiguresFor(0, attack.payoffAt(node, left));
      return {
        blocks,
        figures: { damage: dealt, kill },
        certain: attack.aftermathAt(node, left).targetWounds !== undefined,
        devastating: offence.devastating * hits.crits,
        rules: damageRules(offence, target.mitigation),
      };
    },
    aftermath(hits, saves) {
      const { node, left } = blocked(hits, saves);
      return attack.aftermathAt(node, left);
    },
  };
}
