import { LIMITS } from '../../../../base/limits';
import { blowsOf } from './blows';
import {
  COUNTERS,
  critsLeft,
  DICE_MASK,
  normalsLeft,
  ONE_NORMAL,
  WOUND_MASK,
  ONE_CRIT,
  ONE_WOUND,
  woundsLeft,
  type FighterRules,
} from './fighter';
import { dealing, EndingOrder, killing, unranked, WORST } from './plain-ending';
import { setOf, setsUpTo } from '../dice-step/result';
import { isRolled } from '../damage';
import type { Stance } from '../../schema';

/** The times at which damage is inflicted after the first strike. */
const IN_PLAY = ['enemy-normal', 'hurt', 'end', 'death'];
const SIMPLE_MOVES = ['brutal', 'shock', 'resolve-first', 'block-two'];

/** Whether every die is a block, or a strike for a fixed amount. Nearly all real fighters are so. */
export function isPlain({ bonuses, edits, offence, mitigation, moves }: FighterRules): boolean {
  return (
    [...bonuses, ...edits].every(({ edit, counter }) => !edit.optional && !counter.unit && !isRolled(edit)) &&
    !mitigation.pain &&
    !mitigation.survive &&
    !offence.tracked &&
    !offence.inflicts.some(({ on }) => IN_PLAY.includes(on)) &&
    !moves['block-two']?.unit &&
    Object.keys(moves).every((name) => SIMPLE_MOVES.includes(name))
  );
}

/** A fighter's rules against one enemy. */
interface PlainFighter {
  who: number;
  crit: number;
  normal: number;
  order: EndingOrder;
  /** Where its uses of Shock are counted: 0 if they have no limit, and -1 if it has none. */
  shock: number;
  /** The most dice that one of its blocks cancels. */
  blocks: number;
  normalsBlock: boolean;
  /** Where the grid is for each position with it to move, by both fighters without their dice. 0 is nowhere yet. */
  grids: (number[] | undefined)[];
}

function plainFighterOf(fighters: FighterRules[], stances: Stance[], who: number): PlainFighter {
  const [own, enemy] = [fighters[who], fighters[1 - who]];
  const isEdited = own.bonuses.length + enemy.edits.length > 0;
  const edited = (crit: boolean): number => blowsOf(own, enemy, crit, 0, 0)[0].responses[0].outcomes[0].damage;
  return {
    who,
    crit: isEdited ? edited(true) : own.offence.crit,
    normal: isEdited ? edited(false) : own.offence.normal,
    order: new EndingOrder(stances[who], who),
    shock: own.moves.shock?.unit ?? -1,
    blocks: stances[who] === 'strike' ? 0 : own.moves['block-two'] ? 2 : 1,
    normalsBlock: !enemy.moves.brutal,
    grids: new Array(restsOf(own)),
  };
}

/** A fighter without its dice, as a small number: its wounds, then its uses of Shock. */
const restOf = (fighter: number, wounds: number): number => wounds | ((fighter & COUNTERS) >> 10);
const restsOf = ({ fresh }: FighterRules): number => restOf(fresh, 63) + 1;

/** By the time that most wounds are lost few dice are left, so those positions get small grids. */
const FEW_SETS = setsUpTo(3);
/** Room for the grids of a usual fight, since asking for memory is slow. */
const USUAL_ROOM = 16_384;

/**
 * The strike-and-block game between plain fighters. With no rolls left a position has one ending, so it needs no
 * expected values, no list of moves and no hashing, which makes it several times quicker than FightTable. The two must agree.
 */
export class PlainFight {
  /** Grids of both fighters' dice, one after another, holding each ending plus 1. They need no budget, since the dice bound them. */
  private endings = new Int16Array(USUAL_ROOM);
  private used = 1;
  private readonly fighters: PlainFighter[];
  private readonly sets: number;

  /** Neither fighter may hold more than `dice` successes. */
  constructor(fighters: FighterRules[], stances: Stance[], dice: number) {
    this.fighters = [plainFighterOf(fighters, stances, 0), plainFighterOf(fighters, stances, 1)];
    this.sets = setsUpTo(dice);
  }

  get bytes(): number {
    return this.endings.byteLength;
  }

  /** The ending from here on, with `who` due to move. */
  endingOf(who: number, me: number, you: number): number {
    if (me & WOUND_MASK && you & WOUND_MASK) return this.from(this.fighters[who], this.fighters[1 - who], me, you);
    return (you & WOUND_MASK ? 0 : killing(who)) | (me & WOUND_MASK ? 0 : killing(1 - who));
  }

  /** The same where both are alive. */
  private from(own: PlainFighter, enemy: PlainFighter, me: number, you: number): number {
    const myReach = reachOf(own, me);
    const yourReach = reachOf(enemy, you);
    // With nothing to block, every die strikes.
    if (!(me & DICE_MASK)) return unopposed(enemy.who, yourReach, woundsLeft(me));
    // So it does if one is enough, since no stance ranks anything above a kill that costs nothing.
    if (!(you & DICE_MASK) || hardestOf(own, me) >= woundsLeft(you))
      return unopposed(own.who, myReach, woundsLeft(you));
    // Wounds that the enemy cannot reach change nothing.
    const mine = restOf(me, lesser(woundsLeft(me), yourReach + 1));
    const yours = restOf(you, lesser(woundsLeft(you), myReach + 1));
    const row = setOf(me);
    const column = setOf(you);
    const isLarge = ((FEW_SETS - 1 - row) | (FEW_SETS - 1 - column)) >>> 31;
    const sets = FEW_SETS + isLarge * (this.sets - FEW_SETS);
    const grids = own.grids[mine] ?? this.newGrids(own, enemy, mine);
    const at = (grids[2 * yours + isLarge] ||= this.newGrid(sets)) + row * sets + column;
    return (this.endings[at] || this.solve(own, enemy, me, you, at)) - 1;
  }

  private newGrids(own: PlainFighter, enemy: PlainFighter, mine: number): number[] {
    return (own.grids[mine] = NOWHERE.slice(0, 2 * enemy.grids.length));
  }

  private newGrid(sets: number): number {
    const at = this.used;
    this.used += sets * sets;
    if (this.used > this.endings.length) {
      const old = this.endings;
      this.endings = new Int16Array(2 * this.used);
      this.endings.set(old);
    }
    return at;
  }

  /** Stores the best ending, plus 1, and returns that. No strike kills here. */
  private solve(own: PlainFighter, enemy: PlainFighter, me: number, you: number, at: number): number {
    const { who, crit, normal, order, shock, blocks, normalsBlock } = own;
    let best = WORST;
    if (critsLeft(me)) {
      const shocks = shock === 0 || (shock > 0 && (me & COUNTERS) !== 0);
      const hurt = you - crit * ONE_WOUND - (shocks ? (normalsLeft(you) ? ONE_NORMAL : ONE_CRIT) : 0);
      best = order.ranked(dealing(who, crit) + this.from(enemy, own, hurt, me - ONE_CRIT - (shocks ? shock : 0)));
    }
    if (normalsLeft(me)) {
      const rest = this.from(enemy, own, you - normal * ONE_WOUND, me - ONE_NORMAL);
      best = greater(best, order.ranked(dealing(who, normal) + rest));
    }
    for (let taken = 1; taken <= blocks; taken++) {
      if (normalsBlock && normalsLeft(me) && normalsLeft(you) >= taken)
        best = greater(best, order.ranked(this.from(enemy, own, you - taken * ONE_NORMAL, me - ONE_NORMAL)));
      if (!critsLeft(me)) continue;
      for (let crits = lesser(taken, critsLeft(you)); crits >= 0 && taken - crits <= normalsLeft(you); crits--) {
        const left = you - crits * ONE_CRIT - (taken - crits) * ONE_NORMAL;
        best = greater(best, order.ranked(this.from(enemy, own, left, me - ONE_CRIT)));
      }
    }
    return (this.endings[at] = unranked(best) + 1);
  }
}

const NOWHERE = Array.from({ length: 2 * 64 * (LIMITS.attackDice + 1) }, () => 0);

// Without a branch, since these go either way as often as not.
const lesser = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));
const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

const reachOf = ({ crit, normal }: PlainFighter, fighter: number): number =>
  critsLeft(fighter) * crit + normalsLeft(fighter) * normal;

const hardestOf = ({ crit, normal }: PlainFighter, fighter: number): number =>
  greater(lesser(critsLeft(fighter), 1) * crit, lesser(normalsLeft(fighter), 1) * normal);

const unopposed = (who: number, reach: number, wounds: number): number =>
  reach >= wounds ? dealing(who, wounds) + killing(who) : dealing(who, reach);
