import { StateTable } from '../../../../dice/state-table';
import {
  critsLeft,
  DICE_MASK,
  fightBudgetError,
  normalsLeft,
  ONE_NORMAL,
  WOUND_MASK,
  ONE_CRIT,
  ONE_WOUND,
  withMover,
  woundsLeft,
  type FighterRules,
} from './fighter';
import { dealing, dealtBy, killedBy, killing, rankOf } from './plain-ending';
import type { Stance } from '../../schema';

/** The times at which damage is inflicted after the first strike. */
const IN_PLAY = ['enemy-normal', 'hurt', 'end', 'death'];
const SIMPLE_MOVES = ['brutal', 'shock', 'resolve-first'];

/** Whether every die is either a strike for a fixed amount or a block of one success. Nearly all real fighters are so. */
export function isPlain({ bonuses, edits, offence, mitigation, moves }: FighterRules): boolean {
  return (
    !bonuses.length &&
    !edits.length &&
    !mitigation.pain &&
    !mitigation.survive &&
    !offence.tracked &&
    !offence.inflicts.some(({ on }) => IN_PLAY.includes(on)) &&
    Object.keys(moves).every((name) => SIMPLE_MOVES.includes(name))
  );
}

/**
 * The strike-and-block game between plain fighters. With no rolls left a position has one ending, so it needs no
 * expected values and no list of moves, which makes it several times quicker than FightTable. The two must agree.
 */
export class PlainFight {
  readonly states = new StateTable(4096);
  limit = 0;

  constructor(
    private readonly fighters: FighterRules[],
    private readonly stances: Stance[],
  ) {}

  /** The ending from here on, with `who` due to move. */
  endingOf(who: number, me: number, you: number): number {
    if (!(me & WOUND_MASK && you & WOUND_MASK))
      return (you & WOUND_MASK ? 0 : killing(who)) | (me & WOUND_MASK ? 0 : killing(1 - who));
    if (!(me & DICE_MASK)) return this.unopposed(1 - who, you, me);
    if (!(you & DICE_MASK)) return this.unopposed(who, me, you);
    me = this.canonical(who, me, you);
    you = this.canonical(1 - who, you, me);
    let ending = this.states.find(withMover(me, who), you);
    if (ending < 0) {
      ending = this.decide(who, me, you);
      if (this.states.set(withMover(me, who), you, ending) > this.limit) throw fightBudgetError();
    }
    return ending;
  }

  private reach(who: number, fighter: number): number {
    const { crit, normal } = this.fighters[who].offence;
    return critsLeft(fighter) * crit + normalsLeft(fighter) * normal;
  }

  /** With nothing to block, every die strikes. */
  private unopposed(who: number, me: number, you: number): number {
    const damage = this.reach(who, me);
    return damage >= woundsLeft(you) ? dealing(who, woundsLeft(you)) + killing(who) : dealing(who, damage);
  }

  /** Without the wounds that the enemy cannot reach. */
  private canonical(who: number, fighter: number, enemy: number): number {
    const spare = woundsLeft(fighter) - this.reach(1 - who, enemy) - 1;
    return spare > 0 ? fighter - spare * ONE_WOUND : fighter;
  }

  private strike(who: number, me: number, you: number, damage: number): number {
    const lost = Math.min(damage, woundsLeft(you));
    return dealing(who, lost) + this.endingOf(1 - who, you - lost * ONE_WOUND, me);
  }

  /** Tries the moves in the order that breaks ties: strike before block, crit first. */
  private decide(who: number, me: number, you: number): number {
    const {
      offence,
      moves: { shock },
    } = this.fighters[who];
    const stance = this.stances[who];
    const crits = critsLeft(me);
    const normals = normalsLeft(me);
    let best = -1;
    let top = -Infinity;
    for (let move = 0; move < (stance === 'strike' ? 2 : 5); move++) {
      let ending = -1;
      if (move === 0 && crits) {
        const shocks = shock !== undefined && (shock.unit === 0 || (me & shock.mask) !== 0);
        ending = shocks
          ? this.strike(who, me - ONE_CRIT - shock.unit, you - (normalsLeft(you) ? ONE_NORMAL : ONE_CRIT), offence.crit)
          : this.strike(who, me - ONE_CRIT, you, offence.crit);
      } else if (move === 1 && normals) ending = this.strike(who, me - ONE_NORMAL, you, offence.normal);
      else if (move === 2 && crits && critsLeft(you)) ending = this.endingOf(1 - who, you - ONE_CRIT, me - ONE_CRIT);
      else if (move === 3 && crits && normalsLeft(you))
        ending = this.endingOf(1 - who, you - ONE_NORMAL, me - ONE_CRIT);
      else if (move === 4 && normals && normalsLeft(you) && !this.fighters[1 - who].moves.brutal)
        ending = this.endingOf(1 - who, you - ONE_NORMAL, me - ONE_NORMAL);
      if (ending < 0) continue;
      // No stance ranks anything above a kill that costs nothing.
      if (killedBy(ending, who) && !dealtBy(ending, 1 - who)) return ending;
      const rank = rankOf(stance, ending, who);
      if (rank <= top) continue;
      best = ending;
      top = rank;
    }
    return best;
  }
}
