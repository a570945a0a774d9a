import { range } from '../../../../base/lists';
import { bestPlay, type DecisionGraph } from '../../../../dice/decision-graph';
import { TIE, zeros } from '../../../../dice/distribution';
import { graphOf } from '../dice-step/dice-step';
import { critsOf, setOf, spentOf } from '../dice-step/result';
import { UNLIMITED, type Mitigation, type Offence, type ResolvedOperative } from '../resolved-operative';
import { spentBy } from '../spent';
import { expectedLead, type DamageChances } from './damage-chances';
import { slotOf } from './damage-step';
import { ShotMix, type Shot, type ShotDamage } from './shot-damage';

export const defenceDice = ({ piercing, piercingCrits }: Offence, target: ResolvedOperative, attack: number): number =>
  Math.max(0, target.pool.dice - Math.max(piercing, critsOf(attack) ? piercingCrits : 0));

/** How many crits a target may make normals before it rolls, none first: all if it has no limit, or else as many as it likes. */
export function downgradesOf({ downgrade }: Mitigation, attack: number): { downgraded: number; spends: number }[] {
  const most = Math.min(downgrade?.uses ?? 0, critsOf(attack));
  const counts = downgrade?.uses === UNLIMITED && most ? [0, most] : range(0, most);
  return counts.map((downgraded) => ({ downgraded, spends: downgraded && downgrade!.spends }));
}

/** How a target plays against one attack result. */
interface Reply {
  /** What the attacker maximises. */
  score: number;
  /** How many of the shooter's crits it makes normals. */
  downgraded: number;
  /** The results that its dice can end on, and the chance of each. */
  saves: number[];
  chances: number[];
}

/** The scores of a graph's ends, shared because one graph is never played inside another. */
const scores = zeros(0);

/** What weapons of the same damage share against targets that soften it alike. */
export interface Shared {
  shots: ShotDamage;
  /** The best reply to each attack result, by the `ends` of the defence dice's graph. */
  replies: Map<number[], Reply[]>;
}

interface Dice {
  graph: DecisionGraph;
  replies: Reply[];
}

/** A target as one weapon meets it. */
export class Defence {
  /** Against no crit, and against any. */
  private readonly dice: (Dice | undefined)[] = [undefined, undefined];
  readonly shots: ShotDamage;
  /** Either side has limited rules to keep for a later attack. */
  private readonly tracked: boolean;

  constructor(
    private readonly offence: Offence,
    private readonly target: ResolvedOperative,
    private readonly shared: Shared,
  ) {
    this.shots = shared.shots;
    this.tracked = offence.tracked + target.offence.tracked > 0;
  }

  diceAgainst(attack: number): number {
    return defenceDice(this.offence, this.target, attack);
  }

  /** What an attack result comes to after these saves. */
  shotAfter(attack: number, saves: number): Shot {
    return this.shots.resolve(attack, saves, this.replyTo(attack).downgraded);
  }

  replyTo(attack: number): Reply {
    const { graph, replies } = (this.dice[critsOf(attack) ? 1 : 0] ??= this.diceFor(attack));
    return (replies[setOf(attack)] ??= this.bestReply(attack, graph));
  }

  private diceFor(attack: number): Dice {
    const graph = graphOf(this.target, this.diceAgainst(attack));
    const { replies } = this.shared;
    return { graph, replies: replies.get(graph.ends) ?? replies.set(graph.ends, []).get(graph.ends)! };
  }

  private bestReply(attack: number, graph: DecisionGraph): Reply {
    let best = this.solveReply(attack, graph, 0);
    if (!this.target.mitigation.downgrade) return best;
    for (const { downgraded } of downgradesOf(this.target.mitigation, attack).slice(1)) {
      const reply = this.solveReply(attack, graph, downgraded);
      const gap = reply.score - best.score;
      if ((Math.abs(gap) > TIE ? gap : this.leadOf(attack, reply) - this.leadOf(attack, best)) < -TIE) best = reply;
    }
    return best;
  }

  private solveReply(attack: number, graph: DecisionGraph, downgraded: number): Reply {
    const { shots, tracked } = this;
    const { ends } = graph;
    const row = shots.rowOf(attack, downgraded);
    const width = tracked ? 2 : 1;
    for (let i = 0; i < ends.length; i++) {
      const shot = row[slotOf(ends[i])] ?? shots.resolve(attack, ends[i], downgraded);
      scores[width * i] = -shot.score;
      if (tracked) scores[width * i + 1] = -expectedLead(shot.damage, this.spentBy(ends[i], downgraded));
    }
    const chances = bestPlay(graph, scores, width);
    let score = 0;
    for (let i = 0; i < ends.length; i++) score -= chances[i] * scores[width * i];
    return { score, downgraded, saves: ends, chances };
  }

  private spentBy(saves: number, downgraded: number): number {
    return spentBy(1, spentOf(saves) | (downgraded && this.target.mitigation.downgrade!.spends));
  }

  /** What settles a tie between attack results, or between replies to one. */
  private leadOf(attack: number, { downgraded, saves, chances }: Reply): number {
    return saves.reduce((lead, end, i) => {
      const { damage } = this.shots.resolve(attack, end, downgraded);
      return lead + chances[i] * expectedLead(damage, spentOf(attack) | this.spentBy(end, downgraded));
    }, 0);
  }

  /** The chance of each of `graph.ends` when the shooter plays best against this target. */
  attackChances(graph: DecisionGraph): number[] {
    if (graph.fixed) return graph.fixed;
    const { tracked } = this;
    const { ends } = graph;
    const replies = ends.map((attack) => this.replyTo(attack));
    const width = tracked ? 2 : 1;
    for (let i = 0; i < ends.length; i++) {
      scores[width * i] = replies[i].score;
      if (tracked) scores[width * i + 1] = this.leadOf(ends[i], replies[i]);
    }
    return bestPlay(graph, scores, width);
  }

  /** The score and the damage of some attack results, each with its chance. */
  after(attacks: number[], attackChances: number[]): { score: number; damage: DamageChances } {
    let score = 0;
    for (let a = 0; a < attacks.length; a++)
      if (attackChances[a] > 0) score += attackChances[a] * this.replyTo(attacks[a]).score;
    const mix = new ShotMix();
    for (let a = 0; a < attacks.length; a++) {
      const p = attackChances[a];
      if (p === 0) continue;
      const { downgraded, saves, chances } = this.replyTo(attacks[a]);
      const row = this.shots.rowOf(attacks[a], downgraded);
      const spent = spentOf(attacks[a]) | this.spentBy(0, downgraded);
      for (let i = 0; i < saves.length; i++)
        if (chances[i] > 0) mix.add(row[slotOf(saves[i])]!, p * chances[i], spent | spentBy(1, spentOf(saves[i])));
    }
    return { score, damage: mix.total() };
  }
}
