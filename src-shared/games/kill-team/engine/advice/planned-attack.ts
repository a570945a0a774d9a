// One attack of a plan, as a game that grows as the coach asks about it. The plan says what its ends are worth.
import { sum } from '../../../../base/lists';
import { ranksAbove } from '../../../../dice/decision-graph';
import { GameGraph, type Worth } from '../../../../dice/game-graph';
import type { NamedClause } from '../../effects/clauses';
import type { KillTeamScenario } from '../../schema';
import type { AttackState } from '../../state';
import { spentOf } from '../dice-step/result';
import { endingOf, type AttackEnd } from '../plan/attack-game';
import { sidesIn } from '../plan/up-front';
import { lessPoints, withPoints } from '../plan/attack-roll';
import type { Ending } from '../plan/ending';
import { fightGame } from '../plan/fight-game';
import { shootGame } from '../plan/shoot-game';
import type { Pair } from '../resolve-effects';
import { countSpent } from '../spent';
import { packResult, type RollResult } from './dice';
import { figuresFor, type FightFigures } from './fight-position';
import { realRoll, type RealRoll } from './roll';

/** The plan's value, and one operative's figures for this attack alone. */
export type PlanFigures = FightFigures & Record<'value', number>;

/** What is certain of how an attack ends. */
export interface Aftermath {
  /** Left out while a roll can still change them. */
  attackerWounds?: number;
  targetWounds?: number;
  /** The ids of the limited rules used. */
  used: string[];
}

/** A payoff is a Fight's (stance.ts), then the plan's value, then what breaks its ties. */
const [VALUE, TIE_BREAK] = [4, 5];

const COMMAND_REROLL: NamedClause = {
  name: 'Command Re-roll',
  edit: { kind: 'reroll', right: 'one' },
  // With a limit, it is named after every free re-roll.
  limit: { id: 'commandReroll', uses: 1 },
};

const ranksOf = (who: number, payoff: number[]): number[] =>
  [payoff[VALUE], payoff[TIE_BREAK]].map((rank) => (who ? -rank : rank));

/** The attacker wants the plan's value high, and the defender wants it low. */
export const prefersForPlan = (who: number, a: number[], b: number[]): boolean =>
  ranksAbove([...ranksOf(who, a), ...ranksOf(who, b)], 0, 2, 2);

export const planFiguresFor = (who: number, payoff: number[]): PlanFigures => ({
  ...figuresFor(who, payoff),
  value: payoff[VALUE],
});

/** The one of `options` that a player picks. A tie takes the first. */
export function bestForPlan<T>(who: number, options: T[], payoffOf: (option: T) => number[]): T {
  if (options.length === 1) return options[0];
  const payoffs = options.map(payoffOf);
  return options[payoffs.reduce((best, each, i) => (prefersForPlan(who, each, payoffs[best]) ? i : best), 0)];
}

export class PlannedAttack {
  readonly graph: GameGraph;
  /** With the up-front options that are best for the plan. */
  readonly sides: Pair;
  readonly ending: Ending;
  private readonly ends: AttackEnd[] = [];
  private readonly worths: Record<keyof Worth, number[]> = { values: [], ties: [] };
  private readonly payoffs = new Map<string, number[]>();

  /** `worthOf` gives the plan's value after an end, for each number of points left, up to `points` at least. */
  constructor(
    scenario: KillTeamScenario,
    readonly state: AttackState,
    readonly points: number,
    private readonly worthOf: (end: AttackEnd) => Worth,
  ) {
    const graph = (this.graph = new GameGraph(points + 1));
    const endingFor = (sides: Pair): Ending => endingOf({ graph, ends: this.ends }, scenario, state, sides);
    const game = scenario.action === 'fight' ? fightGame : shootGame;
    const payoffOf = (sides: Pair): number[] => this.payoffAt(game(graph, sides, state, endingFor(sides)), points);
    const answered = sidesIn(scenario, state).map((answers) => bestForPlan(1, answers, payoffOf));
    this.sides = bestForPlan(0, answered, payoffOf);
    this.ending = endingFor(this.sides);
  }

  /** An attack roll as the games know it, and the points that it leaves. */
  after(attack: RollResult): { result: number; left: number } {
    const { points, result } = lessPoints(packResult(attack));
    return { result, left: this.points - points };
  }

  /** The attacker's roll, with its command points. `nodeAfter` gives where each result leads. */
  attackRoll(nodeAfter: (result: number) => number): RealRoll<PlanFigures> {
    const side = withPoints(this.sides[0], this.points);
    const clauses = [...side.clauses, { ...COMMAND_REROLL, uses: this.points }];
    const nodes = new Map<number, number>();
    return realRoll({ ...side, clauses }, side.pool.dice, (attack) => {
      const { result, left } = this.after(attack);
      if (!nodes.has(result)) nodes.set(result, nodeAfter(result));
      const payoff = this.payoffAt(nodes.get(result)!, left);
      // What gains the plan nothing is not spent.
      return { ranks: [...ranksOf(0, payoff), left - countSpent(spentOf(result))], figures: planFiguresFor(0, payoff) };
    });
  }

  /** The defender's roll, with the figures of the operative `shownFor`. */
  defenceRoll(
    dice: number,
    left: number,
    shownFor: number,
    nodeAfter: (result: number) => number,
  ): RealRoll<PlanFigures> {
    return realRoll(this.sides[1], dice, (reply) => {
      const payoff = this.payoffAt(nodeAfter(packResult(reply)), left);
      return {
        ranks: [...ranksOf(1, payoff), -countSpent(reply.spent ?? 0)],
        figures: planFiguresFor(shownFor, payoff),
      };
    });
  }

  /** What best play from a node comes to, with `left` points. */
  payoffAt(node: number, left: number): number[] {
    const key = `${node} ${left}`;
    const known = this.payoffs.get(key);
    if (known) return known;
    const parts = this.playOut(node, left).map(({ end, points, chance }) => {
      const wounds = this.ends[end].state.map((each) => each.wounds);
      const lost = wounds.map((now, who) => this.state[who].wounds - now);
      const at = end * this.graph.levels + points;
      const { values, ties } = this.worths;
      return [Number(!wounds[1]), Number(!wounds[0]), lost[1], lost[0], values[at], ties[at]].map((x) => x * chance);
    });
    const payoff = parts[0].map((_, k) => sum(parts.map((part) => part[k])));
    this.payoffs.set(key, payoff);
    return payoff;
  }

  aftermathAt(node: number, left: number): Aftermath {
    const states = this.playOut(node, left).map(({ end }) => this.ends[end].state);
    const [attackerWounds, targetWounds] = states[0].map(({ wounds }, who) =>
      states.every((state) => state[who].wounds === wounds) ? wounds : undefined,
    );
    const used = states[0].flatMap((first, who) =>
      Object.keys(first.used).filter((id) =>
        states.every((state) => (state[who].used[id] ?? 0) > (this.state[who].used[id] ?? 0)),
      ),
    );
    return { attackerWounds, targetWounds, used };
  }

  private playOut(node: number, left: number): ReturnType<GameGraph['playOut']> {
    const { graph, worths } = this;
    for (const end of this.ends.slice(worths.values.length / graph.levels)) {
      const { values, ties } = this.worthOf(end);
      worths.values.push(...Array.from(values).slice(0, graph.levels));
      worths.ties.push(...Array.from(ties).slice(0, graph.levels));
    }
    return graph.playOut(worths, left, node);
  }
}
