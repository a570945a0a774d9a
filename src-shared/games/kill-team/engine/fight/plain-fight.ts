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
import { dealing, dealtBy, killedBy, killing, rankOf } from './plain-ending';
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
  crit: number;
  normal: number;
  stance: Stance;
  /** Where its uses of Shock are counted: 0 if they have no limit, and -1 if it has none. */
  shock: number;
  blocksTwo: boolean;
  normalsBlock: boolean;
}

function plainFighterOf(own: FighterRules, enemy: FighterRules, stance: Stance): PlainFighter {
  const isEdited = own.bonuses.length + enemy.edits.length > 0;
  const edited = (crit: boolean): number => blowsOf(own, enemy, crit, 0, 0)[0].responses[0].outcomes[0].damage;
  return {
    crit: isEdited ? edited(true) : own.offence.crit,
    normal: isEdited ? edited(false) : own.offence.normal,
    stance,
    shock: own.moves.shock?.unit ?? -1,
    blocksTwo: own.moves['block-two'] !== undefined,
    normalsBlock: !enemy.moves.brutal,
  };
}

/** Numbers the sets of successes, fewest dice first, so that those of up to n dice are the first `setsUpTo(n)`. */
const setsUpTo = (dice: number): number => ((dice + 1) * (dice + 2)) / 2;
const SET_OF = Uint16Array.from({ length: DICE_MASK + 1 }, (_, dice) => {
  return setsUpTo(critsLeft(dice) + normalsLeft(dice) - 1) + critsLeft(dice);
});

/** A fighter without its dice, as a small number: its wounds, then its uses of Shock. */
const restOf = (fighter: number): number => woundsLeft(fighter) | ((fighter & COUNTERS) >> 10);

/** By the time that most wounds are lost few dice are left, so those positions get small grids. */
const FEW_SETS = setsUpTo(3);

/** Asking for memory costs more than clearing it, so grids are cut from blocks of this many of the largest. */
const GRIDS_IN_BLOCK = 12;

/**
 * The strike-and-block game between plain fighters. With no rolls left a position has one ending, so it needs no
 * expected values, no list of moves and no hashing, which makes it several times quicker than FightTable. The two must agree.
 */
export class PlainFight {
  /** The positions solved. The grids bound them, so they need no budget. */
  size = 0;
  private readonly fighters: PlainFighter[];
  private readonly sets: number;
  /** By the mover and then the other, without their dice: a grid of both's dice, holding each ending plus 1. */
  private readonly grids: Int16Array[][] = [];
  private block = new Int16Array(0);
  private used = 0;

  /** Neither fighter may hold more than `dice` successes. */
  constructor([a, b]: FighterRules[], stances: Stance[], dice: number) {
    this.fighters = [plainFighterOf(a, b, stances[0]), plainFighterOf(b, a, stances[1])];
    this.sets = setsUpTo(dice);
  }

  /** The ending from here on, with `who` due to move. */
  endingOf(who: number, me: number, you: number): number {
    if (!(me & WOUND_MASK && you & WOUND_MASK))
      return (you & WOUND_MASK ? 0 : killing(who)) | (me & WOUND_MASK ? 0 : killing(1 - who));
    const own = this.fighters[who];
    const enemy = this.fighters[1 - who];
    const mine = woundsLeft(me);
    const yours = woundsLeft(you);
    const myReach = critsLeft(me) * own.crit + normalsLeft(me) * own.normal;
    const yourReach = critsLeft(you) * enemy.crit + normalsLeft(you) * enemy.normal;
    // With nothing to block, every die strikes.
    if (!(me & DICE_MASK)) return unopposed(1 - who, yourReach, mine);
    if (!(you & DICE_MASK)) return unopposed(who, myReach, yours);
    // No stance ranks anything above a kill that costs nothing.
    if ((critsLeft(me) && own.crit >= yours) || (normalsLeft(me) && own.normal >= yours))
      return dealing(who, yours) + killing(who);
    // Wounds that the enemy cannot reach change nothing.
    if (mine > yourReach + 1) me -= (mine - yourReach - 1) * ONE_WOUND;
    if (yours > myReach + 1) you -= (yours - myReach - 1) * ONE_WOUND;
    const row = SET_OF[me & DICE_MASK];
    const column = SET_OF[you & DICE_MASK];
    const sets = row < FEW_SETS && column < FEW_SETS ? FEW_SETS : this.sets;
    const grids = (this.grids[2 * restOf(me) + who] ??= []);
    const grid = (grids[2 * restOf(you) + (sets === FEW_SETS ? 0 : 1)] ??= this.newGrid(sets));
    const at = row * sets + column;
    if (!grid[at]) {
      grid[at] = this.decide(who, me, you) + 1;
      this.size++;
    }
    return grid[at] - 1;
  }

  private newGrid(sets: number): Int16Array {
    const length = sets * sets;
    if (this.used + length > this.block.length) {
      this.block = new Int16Array(GRIDS_IN_BLOCK * this.sets * this.sets);
      this.used = 0;
    }
    return this.block.subarray(this.used, (this.used += length));
  }

  /** Endings that rank alike are the same ending, so the order of moves does not matter. No strike kills here. */
  private decide(who: number, me: number, you: number): number {
    const { crit, normal, stance, shock, blocksTwo, normalsBlock } = this.fighters[who];
    const other = 1 - who;
    let best = -1;
    if (critsLeft(me)) {
      const hurt = you - crit * ONE_WOUND;
      const shocks = shock === 0 || (shock > 0 && (me & COUNTERS) !== 0);
      const rest = shocks
        ? this.endingOf(other, hurt - (normalsLeft(you) ? ONE_NORMAL : ONE_CRIT), me - ONE_CRIT - shock)
        : this.endingOf(other, hurt, me - ONE_CRIT);
      best = dealing(who, crit) + rest;
    }
    if (normalsLeft(me)) {
      const rest = this.endingOf(other, you - normal * ONE_WOUND, me - ONE_NORMAL);
      best = better(stance, who, best, dealing(who, normal) + rest);
    }
    if (stance === 'strike' || (killedBy(best, who) && !dealtBy(best, other))) return best;
    for (let taken = 1; taken <= (blocksTwo ? 2 : 1); taken++) {
      if (normalsBlock && normalsLeft(me) && normalsLeft(you) >= taken)
        best = better(stance, who, best, this.endingOf(other, you - taken * ONE_NORMAL, me - ONE_NORMAL));
      if (!critsLeft(me)) continue;
      for (let crits = Math.min(taken, critsLeft(you)); crits >= 0 && taken - crits <= normalsLeft(you); crits--) {
        const left = you - crits * ONE_CRIT - (taken - crits) * ONE_NORMAL;
        best = better(stance, who, best, this.endingOf(other, left, me - ONE_CRIT));
      }
    }
    return best;
  }
}

const unopposed = (who: number, reach: number, wounds: number): number =>
  reach >= wounds ? dealing(who, wounds) + killing(who) : dealing(who, reach);

const better = (stance: Stance, who: number, best: number, ending: number): number =>
  best < 0 || rankOf(stance, ending, who) > rankOf(stance, best, who) ? ending : best;
