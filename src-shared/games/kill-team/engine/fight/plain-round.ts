import { mostInflictedOn } from '../damage';
import { critsOf, cursedOf, normalsOf } from '../dice-step/result';
import type { ResolvedOperative } from '../resolved-operative';
import { dealing, dealtBy, killedBy } from './plain-ending';
import type { PlainFight } from './plain-fight';
import { DEALT, KILL, PAYOFF } from './stance';
import type { FightTable } from './table';

/** The damage before the first strike that is no die's, from the fighter's own result. */
export function flatLoss({ pool }: ResolvedOperative, { offence }: ResolvedOperative, result: number): number {
  if (!offence.inflicts.length) return 0;
  const fails = pool.dice - critsOf(result) - normalsOf(result);
  return (
    mostInflictedOn(offence, 'start') +
    fails * mostInflictedOn(offence, 'enemy-fail') +
    (fails && mostInflictedOn(offence, 'any-enemy-fail'))
  );
}

/** A round between plain fighters, where each pair of results has one ending. */
export class PlainRound {
  private readonly fight: PlainFight;
  /** Whether any result can cost wounds before the first strike. */
  private readonly hurtsFirst: boolean;

  constructor(
    private readonly sides: ResolvedOperative[],
    private readonly wounds: number[],
    table: FightTable,
  ) {
    this.fight = table.plainFight(Math.max(sides[0].pool.dice, sides[1].pool.dice));
    this.hurtsFirst = sides.some(({ offence, pool }) => offence.devastating || offence.inflicts.length || pool.cursed);
  }

  /** Damage before the first strike included. */
  endingOf(attack: number, defence: number): number {
    const { fight, wounds } = this;
    if (!this.hurtsFirst) return fight.endingOf(attack, defence, wounds[0], wounds[1]);
    const lostA = this.loss(0, attack, defence);
    const lostB = this.loss(1, defence, attack);
    return (
      fight.endingOf(attack, defence, wounds[0] - lostA, wounds[1] - lostB) + dealing(1, lostA) + dealing(0, lostB)
    );
  }

  /** Writes the payoff of each of the defender's results. */
  fill(payoffs: number[], attack: number, defences: number[]): number[] {
    for (let j = 0, at = 0; j < defences.length; j++, at += PAYOFF) {
      const ending = this.endingOf(attack, defences[j]);
      payoffs[at + KILL] = killedBy(ending, 0);
      payoffs[at + KILL + 1] = killedBy(ending, 1);
      payoffs[at + DEALT] = dealtBy(ending, 0);
      payoffs[at + DEALT + 1] = dealtBy(ending, 1);
    }
    return payoffs;
  }

  private loss(who: number, own: number, enemy: number): number {
    const { sides } = this;
    const devastating = critsOf(enemy) * sides[1 - who].offence.devastating;
    return Math.min(this.wounds[who], devastating + cursedOf(own) + flatLoss(sides[who], sides[1 - who], own));
  }
}
