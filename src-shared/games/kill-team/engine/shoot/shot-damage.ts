import { addAt, between, mean, TIE } from '../../../../dice/distribution';
import type { Mitigation, Offence } from '../resolved-operative';
import { leadIn } from '../spent';
import type { Aim } from './aim';
import { addDamage, asChances, expectedLead, partFor, totalOf, type DamageChances } from './damage-chances';
import { DamageStep, type Part } from './damage-step';

/** Damage that still turns on a roll, or that spends something. */
export interface RolledShot {
  score: number;
  expected: number;
  damage: DamageChances;
  /** Its chance so far, while shots are being added up. */
  weight: number;
}

/** The damage from some point of a Shoot on. It is nearly always certain, and then it is one number. */
export type Shot = number | RolledShot;

export const chancesOf = (shot: Shot): DamageChances => asChances(typeof shot === 'number' ? shot : shot.damage);

/** What settles a last tie, with `also` spent as well. */
export const leadOf = (shot: Shot, also = 0): number =>
  typeof shot === 'number' ? leadIn(also) : expectedLead(shot.damage, also);

/** into += p * shot, with `spent` spent as well. */
export function addShot(into: DamageChances, shot: Shot, p: number, spent: number): void {
  if (typeof shot === 'number') addAt(partFor(into, spent), shot, p);
  else addDamage(into, shot.damage, p, spent);
}

const expectedOf = (shot: Shot): number => (typeof shot === 'number' ? shot : shot.expected);

/** The chances of damage when both play for an aim. */
export class ShotDamage extends DamageStep<Shot> {
  /** The largest shot so far that is one number. */
  mostCertain = 0;
  private readonly toKill: boolean;

  constructor(offence: Offence, mitigation: Mitigation, { toKill, left }: Aim) {
    super(offence, mitigation, left);
    this.toKill = toKill;
  }

  /** What the attacker maximises: expected damage, or the chance to kill. */
  scoreOf(shot: Shot): number {
    if (typeof shot !== 'number') return shot.score;
    return this.toKill ? Number(shot >= this.left) : shot;
  }

  /** The one of `options` that the target picks. A tie takes the first. */
  bestForTarget(options: Shot[]): Shot {
    return this.best(options, 1);
  }

  /** A tie on the objective goes by expected damage, and then by the limited rules kept. */
  protected best(options: Shot[], who: number): Shot {
    let best = options[0];
    for (let i = 1; i < options.length; i++) {
      const shot = options[i];
      let gap = this.scoreOf(shot) - this.scoreOf(best);
      if (Math.abs(gap) <= TIE) gap = expectedOf(shot) - expectedOf(best);
      if (Math.abs(gap) <= TIE) gap = leadOf(shot) - leadOf(best);
      if ((who ? -gap : gap) > TIE) best = shot;
    }
    return best;
  }

  protected mixed(parts: Part<Shot>[]): Shot {
    const damage: DamageChances = [];
    for (const { rest, p, spent } of parts) addShot(damage, rest, p, spent);
    return this.landed(damage);
  }

  protected landed(damage: number | DamageChances): Shot {
    if (typeof damage === 'number') {
      this.mostCertain = Math.max(this.mostCertain, damage);
      return damage;
    }
    const total = totalOf(damage);
    const expected = mean(total);
    return { score: this.toKill ? between(total, this.left) : expected, expected, damage, weight: 0 };
  }
}
