// One round of shooting, and what rounds share: a damage step serves every Save and Piercing, a reply every Attacks
// and Hit, and a volley every number of wounds, unless the aim turns on those.
import { Cache } from '../../../../base/cache';
import { LIMITS } from '../../../../base/limits';
import { between, mean, TIE, type Distribution } from '../../../../dice/distribution';
import { inflictedOn } from '../damage';
import { graphOf } from '../dice-step/dice-step';
import { cursedOf } from '../dice-step/result';
import type { Pair, Pairings } from '../resolve-effects';
import type { ResolvedOperative } from '../resolved-operative';
import type { Aim } from './aim';
import { totalOf, type DamageChances } from './damage-chances';
import { MAX_PLANS } from './damage-step';
import { Defence, type Shared } from './defence';
import { ShotDamage } from './shot-damage';

interface Solved {
  /** What the attacker maximises: expected damage, or the chance to kill. */
  score: number;
  damage: DamageChances;
  /** The damage whatever is spent, and its mean. */
  total: Distribution;
  expected: number;
  /** The damage that the shooter expects from Curse of Rot. */
  cursed: number;
}

export interface Volley {
  solved: Solved;
  selfDamage: number;
  sides: Pair;
}

// Each is by the shooter, then the target, then `aimKey`.
const shotDamages = new Cache<number, number, Shared[]>(600_000);
const volleys = new Cache<number, number, Solved[]>(4_000_000);

/** The target's wounds split a cache only where they can change a choice. */
function aimKey({ offence }: ResolvedOperative, { mitigation }: ResolvedOperative, { toKill, left }: Aim): number {
  if (toKill) return 1 + left;
  return mitigation.survive || offence.banishes ? 2 + LIMITS.wounds + left : 0;
}

const listIn = <T>(cache: Cache<number, number, T[]>, a: number, b: number): T[] =>
  cache.get(a, b) ?? cache.set(a, b, [], 20);

export function defenceOf(shooter: ResolvedOperative, target: ResolvedOperative, aim: Aim): Defence {
  const byAim = listIn(shotDamages, shooter.damageKey, target.damageKey);
  const shared = (byAim[aimKey(shooter, target, aim)] ??= {
    shots: new ShotDamage(shooter.offence, target.mitigation, aim),
    replies: new Map(),
  });
  return new Defence(shooter.offence, target, shared);
}

function solve(shooter: ResolvedOperative, target: ResolvedOperative, aim: Aim): Solved {
  const defence = defenceOf(shooter, target, aim);
  const before = defence.shots.size;
  const graph = graphOf(shooter);
  const { ends } = graph;
  try {
    const chances = defence.attackChances(graph);
    const score = defence.scoreAfter(ends, chances);
    const damage = defence.damageAfter(ends, chances);
    const cursed = shooter.pool.cursed ? ends.reduce((all, end, i) => all + chances[i] * cursedOf(end), 0) : 0;
    shotDamages.weigh(defence.shots.size - before + ends.length);
    const total = totalOf(damage);
    volleys.weigh(damage.length * total.length);
    return { score, damage, total, expected: mean(total), cursed };
  } catch (error) {
    if (defence.shots.size <= MAX_PLANS) throw error;
    // States left by other weapons must not count against this one, nor this one's against the next.
    shotDamages.clear();
    if (!before) throw error;
    return solve(shooter, target, aim);
  }
}

/** The damage that the shooter expects from a target that dies of this. */
function dyingDamage({ offence }: ResolvedOperative, damage: Distribution, { left }: Aim): number {
  return left && offence.inflicts.length ? between(damage, left) * mean(inflictedOn(offence, 'death')) : 0;
}

function volleyBetween(sides: Pair, aim: Aim): Volley {
  const shooter = sides[0];
  const target = sides[1];
  const byAim = listIn(volleys, shooter.volleyKey, target.volleyKey);
  const solved = (byAim[aimKey(shooter, target, aim)] ??= solve(shooter, target, aim));
  return { solved, selfDamage: solved.cursed + shooter.hot + dyingDamage(target, solved.total, aim), sides };
}

/** The round as played: the shooter picks its up-front options, and the target answers with its own. */
export function bestVolley(pairings: Pairings, aim: Aim): Volley {
  let best: Volley | undefined;
  for (const answers of pairings) {
    let worst: Volley | undefined;
    for (const sides of answers) {
      const volley = volleyBetween(sides, aim);
      if (!worst || volley.solved.score < worst.solved.score - TIE) worst = volley;
    }
    if (!best || worst!.solved.score > best.solved.score + TIE) best = worst;
  }
  return best!;
}
