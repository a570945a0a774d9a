import type { GameGraph } from '../../../../dice/game-graph';
import type { AttackState } from '../../state';
import { inflictedOn } from '../damage';
import { graphOf } from '../dice-step/dice-step';
import { critsOf, cursedOf, resultOf, spentOf } from '../dice-step/result';
import type { Pair } from '../resolve-effects';
import type { Blocks } from '../shoot/blocks';
import { asChances, type DamageChances } from '../shoot/damage-chances';
import { DamageStep, type Part } from '../shoot/damage-step';
import { defenceDice, downgradesOf } from '../shoot/defence';
import { spentBy } from '../spent';
import { attackRoll } from './attack-roll';
import type { Ending } from './ending';

/** The node for the rest of a Shoot, given the limited rules spent so far and the wounds that the shooter has left. */
type Rest = (spent: number, shooterWounds: number) => number;

function remembered(rest: Rest): Rest {
  const nodes = new Map<number, number>();
  return (spent, wounds) => {
    const key = spent * 64 + wounds;
    return nodes.get(key) ?? nodes.set(key, rest(spent, wounds)).get(key)!;
  };
}

/** The damage step as nodes, so that blocks and damage edits are chosen for the plan. */
class DamageNodes extends DamageStep<Rest> {
  constructor(
    private readonly graph: GameGraph,
    private readonly sides: Pair,
    left: number,
    private readonly ending: Ending,
  ) {
    super(sides[0].offence, sides[1].mitigation, left);
  }

  protected best(options: Rest[], who: number): Rest {
    if (options.length === 1) return options[0];
    return remembered((spent, wounds) =>
      this.graph.choice(
        who,
        options.map((rest) => rest(spent, wounds)),
      ),
    );
  }

  protected mixed(parts: Part<Rest>[]): Rest {
    return remembered((spent, wounds) =>
      this.graph.chance(parts.map((part) => [part.p, part.rest(spent | part.spent, wounds)])),
    );
  }

  protected landed(damage: number | DamageChances, hurts: boolean): Rest {
    const { graph, left, ending } = this;
    const dying = inflictedOn(this.sides[1].offence, 'death');
    return remembered((spent, wounds) => {
      const outcomes: [number, number][] = [];
      for (const part of asChances(damage)) {
        part.chances.forEach((p, dealt) =>
          (dealt < left ? [1] : dying).forEach((q, taken) => {
            if (p * q)
              outcomes.push([p * q, ending(wounds - taken, left - dealt, spent | part.spent, hurts && dealt ? 2 : 0)]);
          }),
        );
      }
      return graph.chance(outcomes);
    });
  }
}

export type Downgrade = ReturnType<typeof downgradesOf>[number];

/** The node at each point of a Shoot, made when it is asked for. */
export interface ShootNodes {
  afterAttack(attack: number): number;
  afterDowngrade(attack: number, downgrade: Downgrade): number;
  /** Without the hits that got `through`, the blocks are still to be chosen. */
  afterSaves(attack: number, downgrade: Downgrade, saves: number, through?: Blocks['through']): number;
}

export function shootNodes(graph: GameGraph, sides: Pair, state: AttackState, ending: Ending): ShootNodes {
  const [shooter, target] = sides;
  const damage = new DamageNodes(graph, sides, state[1].wounds, ending);
  const afterSaves: ShootNodes['afterSaves'] = (attack, { downgraded, spends }, saves, through) => {
    const rest = through
      ? damage.afterBlocks(resultOf(through.crits, through.normals), critsOf(attack), cursedOf(saves))
      : damage.resolve(attack, saves, downgraded);
    return rest(spentOf(attack) | spentBy(1, spends | spentOf(saves)), Math.max(0, state[0].wounds - cursedOf(attack)));
  };
  const afterDowngrade: ShootNodes['afterDowngrade'] = (attack, downgrade) =>
    graph.played(1, graphOf(target, defenceDice(shooter.offence, target, attack)), (saves) =>
      afterSaves(attack, downgrade, saves),
    );
  const afterAttack = (attack: number): number =>
    graph.choice(
      1,
      downgradesOf(target.mitigation, attack).map((downgrade) => afterDowngrade(attack, downgrade)),
    );
  return { afterAttack, afterDowngrade, afterSaves };
}

export const shootGame = (graph: GameGraph, sides: Pair, state: AttackState, ending: Ending): number =>
  attackRoll(graph, sides[0], shootNodes(graph, sides, state, ending).afterAttack);
