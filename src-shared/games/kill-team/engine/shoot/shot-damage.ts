import { between, mean, TIE } from '../../../../dice/distribution';
import type { Mitigation, Offence } from '../resolved-operative';
import type { Aim } from './aim';
import { addDamage, expectedLead, totalOf, type DamageChances } from './damage-chances';
import { DamageStep, type Part } from './damage-step';

/** The damage from some point of a Shoot on. */
export interface Shot {
  /** What the attacker maximises: expected damage, or the chance to kill. */
  score: number;
  expected: number;
  damage: DamageChances;
  /** Its chance so far, while a `ShotMix` holds it. */
  weight: number;
}

/** Adds up shots. Most pairs of results end on the same few, so each one's damage is added only once. */
export class ShotMix {
  private readonly shots: Shot[] = [];
  private readonly damage: DamageChances = [];

  /** `p` must be above 0. `total` must follow before any other mix is made. */
  add(shot: Shot, p: number, spent: number): void {
    if (spent) return addDamage(this.damage, shot.damage, p, spent);
    if (shot.weight === 0) this.shots.push(shot);
    shot.weight += p;
  }

  total(): DamageChances {
    for (const shot of this.shots) {
      addDamage(this.damage, shot.damage, shot.weight);
      shot.weight = 0;
    }
    return this.damage;
  }
}

/** The chances of damage when both play for an aim. */
export class ShotDamage extends DamageStep<Shot> {
  constructor(
    offence: Offence,
    mitigation: Mitigation,
    private readonly aim: Aim,
  ) {
    super(offence, mitigation, aim.left);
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
      let gap = shot.score - best.score;
      if (Math.abs(gap) <= TIE) gap = shot.expected - best.expected;
      if (Math.abs(gap) <= TIE) gap = expectedLead(shot.damage) - expectedLead(best.damage);
      if ((who ? -gap : gap) > TIE) best = shot;
    }
    return best;
  }

  protected mixed(parts: Part<Shot>[]): Shot {
    const damage: DamageChances = [];
    for (const { rest, p, spent } of parts) addDamage(damage, rest.damage, p, spent);
    return this.landed(damage);
  }

  protected landed(damage: DamageChances): Shot {
    const total = totalOf(damage);
    const expected = mean(total);
    return { score: this.aim.toKill ? between(total, this.aim.left) : expected, expected, damage, weight: 0 };
  }
}
