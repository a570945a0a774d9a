import { Cache } from '../../../../base/cache';
import { bestPlay, type DecisionGraph } from '../../../../dice/decision-graph';
import { addAt, TIE } from '../../../../dice/distribution';
import { BudgetError } from '../../../../base/errors';
import { graphOf } from '../dice-step/dice-step';
import { critsOf, cursedOf, normalsOf, successesOf } from '../dice-step/result';
import { addDamage, partFor, type DamageChances } from './damage-chances';
import type { Pair, Pairings } from '../resolve-effects';
import { leastDamage, ShotDamage } from './shot-damage';
import type { ResolvedOperative } from '../resolved-operative';

interface Reply {
  /** What the attacker maximises: expected damage, or the chance to kill. */
  score: number;
  damage: DamageChances;
}

/** One round of shooting. */
export interface Volley extends Reply {
  selfDamage: number;
  sides: Pair;
}

/** A target's best reply to each attack result. Attacks and Hit play no part, so many weapons share one. */
export class Defence {
  private readonly replies: (Reply | undefined)[] = [];
  private readonly volleys = new Map<string, Reply & { cursed: number }>();
  private readonly detailed: ShotDamage | undefined;

  constructor(
    private readonly offence: ResolvedOperative['offence'],
    private readonly target: ResolvedOperative,
    private readonly killAt: number | undefined,
  ) {
    const { mitigation } = target;
    if (mitigation.pain || mitigation.edits.length || offence.bonuses.length)
      this.detailed = new ShotDamage(offence, mitigation, killAt);
  }

  get isUsed(): boolean {
    return this.replies.length > 0;
  }

  diceAgainst(attack: number): number {
    return Math.max(
      0,
      this.target.pool.dice - Math.max(this.offence.piercing, critsOf(attack) ? this.offence.piercingCrits : 0),
    );
  }

  /** The damage from an attack result after these saves: one number when nothing is left to roll. */
  private damageOf(attack: number, saves: number): number | DamageChances {
    const crits = critsOf(attack);
    const normals = normalsOf(attack);
    if (this.detailed) return this.detailed.resolve(crits, normals, critsOf(saves), normalsOf(saves), cursedOf(saves));
    return leastDamage(this.offence, crits, normals, critsOf(saves), normalsOf(saves)) + cursedOf(saves);
  }

  private scoreOf(damage: number | DamageChances): number {
    if (typeof damage !== 'number') return this.detailed!.score(damage);
    return this.killAt === undefined ? damage : Number(damage >= this.killAt);
  }

  scoreAfter(attack: number, saves: number): number {
    return this.scoreOf(this.damageOf(attack, saves));
  }

  replyTo(attack: number): Reply {
    return (this.replies[successesOf(attack)] ??= this.solveReply(
      attack,
      graphOf(this.target, this.diceAgainst(attack)),
    ));
  }

  private solveReply(attack: number, graph: DecisionGraph): Reply {
    const outcomes = graph.ends.map((saves) => this.damageOf(attack, saves));
    const chances =
      graph.fixed ??
      bestPlay(
        graph,
        outcomes.map((outcome) => -this.scoreOf(outcome)),
      );
    const reply: Reply = { score: 0, damage: [] };
    for (let i = 0; i < chances.length; i++) {
      const outcome = outcomes[i];
      if (chances[i] === 0) continue;
      reply.score += chances[i] * this.scoreOf(outcome);
      if (typeof outcome === 'number') addAt(partFor(reply.damage, 0), outcome, chances[i]);
      else addDamage(reply.damage, outcome, chances[i]);
    }
    return reply;
  }

  /** The chance of each of `graph.ends` when the shooter plays best against this target. */
  attackChances(graph: DecisionGraph): number[] {
    return (
      graph.fixed ??
      bestPlay(
        graph,
        graph.ends.map((attack) => this.replyTo(attack).score),
      )
    );
  }

  shotBy(shooter: ResolvedOperative): Reply & { cursed: number } {
    let volley = this.volleys.get(shooter.poolKey);
    if (volley) return volley;
    const graph = graphOf(shooter);
    const chances = this.attackChances(graph);
    volley = { score: 0, damage: [], cursed: 0 };
    for (let i = 0; i < chances.length; i++) {
      if (chances[i] === 0) continue;
      const reply = this.replyTo(graph.ends[i]);
      volley.score += chances[i] * reply.score;
      volley.cursed += chances[i] * cursedOf(graph.ends[i]);
      addDamage(volley.damage, reply.damage, chances[i]);
    }
    this.volleys.set(shooter.poolKey, volley);
    defences.weigh(20 + volley.damage[0].chances.length * (this.volleys.size === 1 ? graph.ends.length : 1));
    return volley;
  }
}

const defences = new Cache<string, string, Map<number, Defence>>(4_000_000);

/** Under the damage objective `killAt` is undefined, and the target's wounds do not split the cache. */
export function defenceOf(shooter: ResolvedOperative, target: ResolvedOperative, killAt: number | undefined): Defence {
  const byAim =
    defences.get(target.targetKey, shooter.offenceKey) ??
    defences.set(target.targetKey, shooter.offenceKey, new Map(), 50);
  const aim = killAt ?? -1;
  let defence = byAim.get(aim);
  if (!defence) byAim.set(aim, (defence = new Defence(shooter.offence, target, killAt)));
  return defence;
}

function solveVolley(sides: Pair, killAt: number | undefined): Volley {
  const defence = defenceOf(sides[0], sides[1], killAt);
  const wasUsed = defence.isUsed;
  try {
    const { score, damage, cursed } = defence.shotBy(sides[0]);
    return { score, damage, selfDamage: cursed + sides[0].hot, sides };
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    // States left by other weapons must not count against this one, nor this one's against the next.
    defences.clear();
    if (!wasUsed) throw error;
    return solveVolley(sides, killAt);
  }
}

/** The round as played: the shooter picks its up-front options, and the target answers with its own. */
export function bestVolley(pairings: Pairings, killAt: number | undefined): Volley {
  let best: Volley | undefined;
  for (const answers of pairings) {
    let worst: Volley | undefined;
    for (const sides of answers) {
      const volley = solveVolley(sides, killAt);
      if (!worst || volley.score < worst.score - TIE) worst = volley;
    }
    if (!best || worst!.score > best.score + TIE) best = worst;
  }
  return best!;
}
