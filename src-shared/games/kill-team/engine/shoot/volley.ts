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

/** Thousands are kept, so it holds only what is slow to work out. */
interface Solved {
  /** The damage whatever is spent, and its mean. */
  total: Distribution;
  expected: number;
  /** The same by what is spent, if anything can be. */
  bySpent: DamageChances | undefined;
  /** The damage that the shooter expects from Curse of Rot, if it is under that. */
  cursed: number | undefined;
}

export const damageIn = ({ bySpent, total }: Solved): DamageChances => bySpent ?? [{ spent: 0, chances: total }];

export interface Volley {
  solved: Solved;
  selfDamage: number;
  sides: Pair;
}

// Each is by the shooter, then by the target and the aim.
const shotDamages = new Cache<number, number, Shared>(600_000);
const volleys = new Cache<number, number, Solved>(4_000_000);

const AIMS = 2 * (LIMITS.wounds + 1) + 1;

/** The target's wounds split a cache only where they can change a choice. */
function aimKey({ offence }: ResolvedOperative, { mitigation }: ResolvedOperative, { toKill, left }: Aim): number {
  if (toKill) return 1 + left;
  return mitigation.survive || offence.banishes ? 2 + LIMITS.wounds + left : 0;
}

export function defenceOf(shooter: ResolvedOperative, target: ResolvedOperative, aim: Aim): Defence {
  const { offence, damageKey } = shooter;
  const key = target.damageKey * AIMS + aimKey(shooter, target, aim);
  const shared =
    shotDamages.get(damageKey, key) ??
    shotDamages.set(damageKey, key, { shots: new ShotDamage(offence, target.mitigation, aim), replies: new Map() }, 20);
  return new Defence(offence, target, shared);
}

const expectedCursed = (ends: number[], chances: number[]): number =>
  ends.reduce((all, end, i) => all + chances[i] * cursedOf(end), 0);

function solve(shooter: ResolvedOperative, target: ResolvedOperative, aim: Aim): Solved {
  const defence = defenceOf(shooter, target, aim);
  const before = defence.shots.size;
  const graph = graphOf(shooter);
  const { ends } = graph;
  try {
    const chances = defence.attackChances(graph);
    const damage = defence.damageAfter(ends, chances);
    shotDamages.weigh(defence.shots.size - before + ends.length);
    const total = totalOf(damage);
    return {
      total,
      expected: mean(total),
      bySpent: damage.some(({ spent }) => spent) ? damage : undefined,
      cursed: shooter.pool.cursed ? expectedCursed(ends, chances) : undefined,
    };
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
  const key = target.volleyKey * AIMS + aimKey(shooter, target, aim);
  let solved = volleys.get(shooter.volleyKey, key);
  if (!solved) {
    solved = solve(shooter, target, aim);
    volleys.set(shooter.volleyKey, key, solved, 20 + solved.total.length * (solved.bySpent?.length ?? 1));
  }
  return { solved, selfDamage: (solved.cursed ?? 0) + shooter.hot + dyingDamage(target, solved.total, aim), sides };
}

/** What the shooter maximises. */
const scoreOf = ({ solved }: Volley, { toKill, left }: Aim): number =>
  toKill ? between(solved.total, left) : solved.expected;

/** The round as played: the shooter picks its up-front options, and the target answers with its own. */
export function bestVolley(pairings: Pairings, aim: Aim): Volley {
  let best: Volley | undefined;
  for (let option = 0; option < pairings.length; option++) {
    const answers = pairings[option];
    let worst = volleyBetween(answers[0], aim);
    for (let answer = 1; answer < answers.length; answer++) {
      const volley = volleyBetween(answers[answer], aim);
      if (scoreOf(volley, aim) < scoreOf(worst, aim) - TIE) worst = volley;
    }
    if (!best || scoreOf(worst, aim) > scoreOf(best, aim) + TIE) best = worst;
  }
  return best!;
}
