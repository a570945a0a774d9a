import { Cache } from '../../../../base/cache';
import { range } from '../../../../base/lists';
import { bestPlay, type DecisionGraph } from '../../../../dice/decision-graph';
import { addAt, between, mean, TIE } from '../../../../dice/distribution';
import { inflictedOn } from '../damage';
import { graphOf } from '../dice-step/dice-step';
import { critsOf, cursedOf, normalsOf, spentOf, successesOf } from '../dice-step/result';
import { addDamage, expectedLead, partFor, totalOf, type DamageChances } from './damage-chances';
import type { Pair, Pairings } from '../resolve-effects';
import { MAX_PLANS } from './damage-step';
import { leastDamage, ShotDamage } from './shot-damage';
import { leadIn, spentBy } from '../spent';
import type { Aim } from './aim';
import { UNLIMITED, type Mitigation, type Offence, type ResolvedOperative } from '../resolved-operative';

interface Shot {
  /** What the attacker maximises: expected damage, or the chance to kill. */
  score: number;
  damage: DamageChances;
}

interface Reply extends Shot {
  /** How many of the shooter's crits the target makes normals. */
  downgraded: number;
}

/** One round of shooting. */
export interface Volley extends Shot {
  selfDamage: number;
  sides: Pair;
}

export const defenceDice = ({ piercing, piercingCrits }: Offence, target: ResolvedOperative, attack: number): number =>
  Math.max(0, target.pool.dice - Math.max(piercing, critsOf(attack) ? piercingCrits : 0));

/** How many crits a target may make normals before it rolls, none first: all if it has no limit, or else as many as it likes. */
export function downgradesOf({ downgrade }: Mitigation, attack: number): { downgraded: number; spends: number }[] {
  const most = Math.min(downgrade?.uses ?? 0, critsOf(attack));
  const counts = downgrade?.uses === UNLIMITED && most ? [0, most] : range(0, most);
  return counts.map((downgraded) => ({ downgraded, spends: downgraded && downgrade!.spends }));
}

/** A target's best reply to each attack result. Attacks and Hit play no part, so many weapons share one. */
export class Defence {
  private readonly replies: (Reply | undefined)[] = [];
  private readonly volleys = new Map<string, Shot & { cursed: number }>();
  private readonly detailed: ShotDamage | undefined;
  /** Either side has limited rules to keep for a later attack. */
  private readonly tracked: boolean;

  constructor(
    private readonly offence: Offence,
    private readonly target: ResolvedOperative,
    private readonly aim: Aim,
  ) {
    this.tracked = offence.tracked + target.offence.tracked > 0;
    const { pain, edits, survive, mostLost } = target.mitigation;
    if (pain || edits.length || survive || mostLost || offence.bonuses.length || offence.banishes)
      this.detailed = sharedShotDamage(offence, target, aim);
  }

  /** The states that its damage step holds, for this pair or for others. */
  get plans(): number {
    return this.detailed?.size ?? 0;
  }

  diceAgainst(attack: number): number {
    return defenceDice(this.offence, this.target, attack);
  }

  /** The damage from an attack result after these saves: one number when nothing is left to roll. */
  private damageOf(attack: number, saves: number, downgraded: number): number | DamageChances {
    const { detailed, offence } = this;
    const crits = critsOf(attack) - downgraded;
    const normals = normalsOf(attack) + downgraded;
    if (detailed)
      return detailed.resolve(crits, normals, critsOf(saves), normalsOf(saves), cursedOf(saves), downgraded);
    return (
      leastDamage(offence, crits, normals, critsOf(saves), normalsOf(saves)) +
      cursedOf(saves) +
      downgraded * offence.devastating
    );
  }

  private scoreOf(damage: number | DamageChances): number {
    if (typeof damage !== 'number') return this.detailed!.score(damage);
    return this.aim.toKill ? Number(damage >= this.aim.left) : damage;
  }

  scoreAfter(attack: number, saves: number): number {
    return this.scoreOf(this.damageOf(attack, saves, this.replyTo(attack).downgraded));
  }

  replyTo(attack: number): Reply {
    return (this.replies[successesOf(attack)] ??= this.bestReply(attack));
  }

  private bestReply(attack: number): Reply {
    const graph = graphOf(this.target, this.diceAgainst(attack));
    let best = this.solveReply(attack, graph, 0);
    for (const { downgraded } of downgradesOf(this.target.mitigation, attack).slice(1)) {
      const reply = this.solveReply(attack, graph, downgraded);
      const gap = reply.score - best.score;
      if ((Math.abs(gap) > TIE ? gap : expectedLead(reply.damage) - expectedLead(best.damage)) < -TIE) best = reply;
    }
    return best;
  }

  private solveReply(attack: number, graph: DecisionGraph, downgraded: number): Reply {
    const outcomes = graph.ends.map((saves) => this.damageOf(attack, saves, downgraded));
    const scores = outcomes.map((outcome) => this.scoreOf(outcome));
    const spentFirst = downgraded && this.target.mitigation.downgrade!.spends;
    const chances = this.play(
      graph,
      (i) => -scores[i],
      (i) => {
        const [outcome, spent] = [outcomes[i], spentBy(1, spentFirst | spentOf(graph.ends[i]))];
        return -(typeof outcome === 'number' ? leadIn(spent) : expectedLead(outcome, spent));
      },
    );
    const reply: Reply = { score: 0, damage: [], downgraded };
    for (let i = 0; i < chances.length; i++) {
      const outcome = outcomes[i];
      if (chances[i] === 0) continue;
      const spent = spentBy(1, spentFirst | spentOf(graph.ends[i]));
      reply.score += chances[i] * scores[i];
      if (typeof outcome === 'number') addAt(partFor(reply.damage, spent), outcome, chances[i]);
      else addDamage(reply.damage, outcome, chances[i], spent);
    }
    return reply;
  }

  /** The chance of each of `graph.ends` when the shooter plays best against this target. */
  attackChances(graph: DecisionGraph): number[] {
    const { ends } = graph;
    return this.play(
      graph,
      (i) => this.replyTo(ends[i]).score,
      (i) => expectedLead(this.replyTo(ends[i]).damage, spentOf(ends[i])),
    );
  }

  /** The chance of each end, by its score. A tie goes by the limited rules kept. */
  private play(graph: DecisionGraph, score: (end: number) => number, lead: (end: number) => number): number[] {
    if (graph.fixed) return graph.fixed;
    const scores = graph.ends.map((_, i) => score(i));
    return this.tracked
      ? bestPlay(
          graph,
          scores.flatMap((each, i) => [each, lead(i)]),
          2,
        )
      : bestPlay(graph, scores);
  }

  shotBy(shooter: ResolvedOperative): Shot & { cursed: number } {
    let volley = this.volleys.get(shooter.poolKey);
    if (volley) return volley;
    const graph = graphOf(shooter);
    const before = this.plans;
    const chances = this.attackChances(graph);
    volley = { score: 0, damage: [], cursed: 0 };
    for (let i = 0; i < chances.length; i++) {
      if (chances[i] === 0) continue;
      const reply = this.replyTo(graph.ends[i]);
      volley.score += chances[i] * reply.score;
      volley.cursed += chances[i] * cursedOf(graph.ends[i]);
      addDamage(volley.damage, reply.damage, chances[i], spentOf(graph.ends[i]));
    }
    this.volleys.set(shooter.poolKey, volley);
    defences.weigh(20 + volley.damage[0].chances.length * (this.volleys.size === 1 ? graph.ends.length : 1));
    shotDamages.weigh(this.plans - before);
    return volley;
  }
}

const defences = new Cache<string, string, Map<number, Defence>>(4_000_000);

const shotDamages = new Cache<string, string, ShotDamage>(400_000);

/** The target's wounds split a cache only where they can change a choice. */
const aimKey = ({ banishes }: Offence, { survive }: Mitigation, { toKill, left }: Aim): number =>
  toKill ? left : survive || banishes ? -2 - left : -1;

/** What follows the saves depends on neither Piercing nor the target's dice, so many pairs share it. */
function sharedShotDamage(offence: Offence, { mitigation, mitigationKey }: ResolvedOperative, aim: Aim): ShotDamage {
  const { normal, crit, devastating, banishes, bonuses } = offence;
  const key = JSON.stringify([normal, crit, devastating, banishes, bonuses, aimKey(offence, mitigation, aim)]);
  return (
    shotDamages.get(mitigationKey, key) ?? shotDamages.set(mitigationKey, key, new ShotDamage(offence, mitigation, aim))
  );
}

export function defenceOf(shooter: ResolvedOperative, target: ResolvedOperative, aim: Aim): Defence {
  const byAim =
    defences.get(target.targetKey, shooter.offenceKey) ??
    defences.set(target.targetKey, shooter.offenceKey, new Map(), 50);
  const key = aimKey(shooter.offence, target.mitigation, aim);
  let defence = byAim.get(key);
  if (!defence) byAim.set(key, (defence = new Defence(shooter.offence, target, aim)));
  return defence;
}

/** The damage that the shooter expects from a target that dies of this. */
function dyingDamage({ offence }: ResolvedOperative, damage: DamageChances, { left }: Aim): number {
  return left && offence.inflicts.length ? between(totalOf(damage), left) * mean(inflictedOn(offence, 'death')) : 0;
}

function solveVolley(sides: Pair, aim: Aim): Volley {
  const defence = defenceOf(sides[0], sides[1], aim);
  const wasUsed = defence.plans > 0;
  try {
    const { score, damage, cursed } = defence.shotBy(sides[0]);
    return { score, damage, selfDamage: cursed + sides[0].hot + dyingDamage(sides[1], damage, aim), sides };
  } catch (error) {
    if (defence.plans <= MAX_PLANS) throw error;
    // States left by other weapons must not count against this one, nor this one's against the next.
    defences.clear();
    shotDamages.clear();
    if (!wasUsed) throw error;
    return solveVolley(sides, aim);
  }
}

/** The round as played: the shooter picks its up-front options, and the target answers with its own. */
export function bestVolley(pairings: Pairings, aim: Aim): Volley {
  let best: Volley | undefined;
  for (const answers of pairings) {
    let worst: Volley | undefined;
    for (const sides of answers) {
      const volley = solveVolley(sides, aim);
      if (!worst || volley.score < worst.score - TIE) worst = volley;
    }
    if (!best || worst!.score > best.score + TIE) best = worst;
  }
  return best!;
}
