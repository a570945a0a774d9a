import { between, mean, TIE } from '../../../../dice/distribution';
import type { Mitigation, Offence } from '../resolved-operative';
import type { Aim } from './aim';
import { eachBlock } from './blocks';
import { addDamage, expectedLead, totalOf, type DamageChances } from './damage-chances';
import { DamageStep, type Part } from './damage-step';

/** The least damage that blocking can leave, when nothing else bears on it. */
export function leastDamage(
  offence: Offence,
  crits: number,
  normals: number,
  critSaves: number,
  saves: number,
): number {
  let least = Infinity;
  eachBlock(
    crits,
    normals,
    saves,
    critSaves,
    (c, n) => (least = Math.min(least, c * offence.crit + n * offence.normal)),
  );
  return least + crits * offence.devastating;
}

/** The chances of damage when both play for an aim, and damage edits or Feel No Pain are in play. */
export class ShotDamage extends DamageStep<DamageChances> {
  constructor(
    offence: Offence,
    mitigation: Mitigation,
    private readonly aim: Aim,
  ) {
    super(offence, mitigation, aim.left);
  }

  /** What the attacker maximises. */
  score(damage: DamageChances): number {
    return this.aim.toKill ? between(totalOf(damage), this.aim.left) : mean(totalOf(damage));
  }

  /** The one of `options` that the target picks. A tie takes the first. */
  bestForTarget(options: DamageChances[]): DamageChances {
    return this.best(options, 1);
  }

  /** A tie on the objective goes by expected damage, and then by the limited rules kept. */
  protected best(options: DamageChances[], who: number): DamageChances {
    return options.reduce((best, d) => {
      let gap = this.score(d) - this.score(best);
      if (Math.abs(gap) <= TIE) gap = mean(totalOf(d)) - mean(totalOf(best));
      if (Math.abs(gap) <= TIE) gap = expectedLead(d) - expectedLead(best);
      return (who ? -gap : gap) > TIE ? d : best;
    });
  }

  protected mixed(parts: Part<DamageChances>[]): DamageChances {
    const damage: DamageChances = [];
    for (const { rest, p, spent } of parts) addDamage(damage, rest, p, spent);
    return damage;
  }

  protected landed(damage: DamageChances): DamageChances {
    return damage;
  }
}
