import type { Stance } from '../../schema';
import type { Blow, Outcome } from './blows';
import {
  AGAIN,
  DICE_MASK,
  EARLY,
  ENDED,
  hasDice,
  hasEnded,
  killed,
  ONE_WOUND,
  strikesOnDeath,
  WOUND_MASK,
  woundsLeft,
  type FighterRules,
} from './fighter';
import type { Move } from './moves';
import { FighterOptions } from './options';

export const OVER = -1;

/**
 * The strike-and-block game between two fighters: who moves, what it may do and what comes of that. Fighter 0 is the
 * attacker. A position is who is due to move, that fighter, and the other fighter.
 */
export class FightGame {
  /** Who resolves the first success. */
  readonly first: number;
  /** The position after `advance`, and the wounds that the mover lost in it. */
  nextWho = 0;
  nextMe = 0;
  nextYou = 0;
  recoil = 0;
  private readonly options: FighterOptions[];

  constructor(
    readonly fighters: FighterRules[],
    readonly stances: Stance[],
  ) {
    this.first = Number(fighters[1].moves['resolve-first'] !== undefined);
    this.options = fighters.map((own, who) => new FighterOptions(own, fighters[1 - who], stances[who] !== 'strike'));
  }

  /** Who is due to move when the dice have been rolled, or when an early block has been settled. */
  opener(a: number, b: number): number {
    return a & EARLY ? 0 : b & EARLY ? 1 : this.first;
  }

  /** Who really moves: the one due, the other, or nobody. */
  moverAt(who: number, me: number, you: number): number {
    if (hasEnded(me) || hasEnded(you)) return OVER;
    if (me & WOUND_MASK && you & WOUND_MASK) {
      if (hasDice(me) || me & EARLY) return who;
      if (hasDice(you) || you & EARLY) return 1 - who;
      // Damage at the end, the attacker's first.
      if ((who ? you : me) & this.fighters[0].parting.mask) return 0;
      return (who ? me : you) & this.fighters[1].parting.mask ? 1 : OVER;
    }
    if (you & WOUND_MASK) return this.actsOnDeath(who, me) ? who : OVER;
    return me & WOUND_MASK && this.actsOnDeath(1 - who, you) ? 1 - who : OVER;
  }

  private actsOnDeath(who: number, fighter: number): boolean {
    return strikesOnDeath(this.fighters[who], fighter) || (fighter & this.fighters[who].dying.mask) !== 0;
  }

  movesAt(who: number, me: number, you: number): Move[] {
    return this.options[who].movesAt(me, you);
  }

  blowsAt(who: number, me: number, you: number, move: Move): Blow[] {
    return this.options[who].blowsAt(me, you, move);
  }

  /** Sets the next position and `recoil`, and returns the wounds that the target really loses. */
  advance(who: number, me: number, you: number, move: Move, outcome: Outcome): number {
    let mover = (me - move.mine - outcome.mine) | move.spends | outcome.iSpend;
    let target = (you - move.yours - outcome.yours) | outcome.youSpend;
    if (move.then === 'no-more') mover &= ~DICE_MASK;
    target = this.wound(1 - who, target, outcome.damage);
    mover = this.wound(who, mover, move.recoil + outcome.recoil);
    this.recoil = woundsLeft(me) - woundsLeft(mover);
    if (mover & WOUND_MASK && target & WOUND_MASK && !hasEnded(mover)) {
      if (move.then === 'end') mover |= ENDED;
      else if (hasDice(mover)) mover += move.again;
    }
    const lost = woundsLeft(you) - woundsLeft(target);
    const next = mover & AGAIN ? who : me & EARLY ? (target & EARLY ? 1 - who : this.first) : 1 - who;
    this.nextWho = next;
    this.nextMe = next === who ? mover : target;
    this.nextYou = next === who ? target : mover;
    return lost;
  }

  private wound(who: number, fighter: number, damage: number): number {
    const wounds = woundsLeft(fighter);
    if (damage < wounds) return fighter - damage * ONE_WOUND;
    return wounds ? killed(this.fighters[who], fighter & ~WOUND_MASK) : fighter;
  }
}
