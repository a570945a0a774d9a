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
import { EndingOrder, killing, unranked, WORST } from './plain-ending';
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
  crit: number;
  normal: number;
  order: EndingOrder;
  /** Where its uses of Shock are counted: 0 if they have no limit, and -1 if it has none. */
  shock: number;
  /** The most dice that one of its blocks cancels. */
  blocks: number;
  normalsBlock: boolean;
  /** With it to move, by both fighters without their dice: a grid of both's dice, holding what `from` gives. */
  grids: (number[][] | undefined)[];
}

function plainFighterOf(fighters: FighterRules[], stances: Stance[], who: number): PlainFighter {
  const [own, enemy] = [fighters[who], fighters[1 - who]];
  const isEdited = own.bonuses.length + enemy.edits.length > 0;
  const edited = (crit: boolean): number => blowsOf(own, enemy, crit, 0, 0)[0].responses[0].outcomes[0].damage;
  return {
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

/**
 * The strike-and-block game between plain fighters. With no rolls left a position has one ending, so it needs no
 * expected values, no list of moves and no hashing, which makes it several times quicker than FightTable. The two must agree.
 */
export class PlainFight {
  /** The entries in its grids. The dice bound them, so they need no budget. */
  size = 0;
  private readonly fighters: PlainFighter[];
  private readonly sets: number;

  /** Neither fighter may hold more than `dice` successes. */
  constructor(fighters: FighterRules[], stances: Stance[], dice: number) {
    this.fighters = [plainFighterOf(fighters, stances, 0), plainFighterOf(fighters, stances, 1)];
    this.sets = setsUpTo(dice);
  }

  /** The ending from here on, with `who` due to move. */
  endingOf(who: number, me: number, you: number): number {
    if (me & WOUND_MASK && you & WOUND_MASK)
      return unranked(this.from(this.fighters[who], this.fighters[1 - who], me, you));
    return (you & WOUND_MASK ? 0 : killing(who)) | (me & WOUND_MASK ? 0 : killing(1 - who));
  }

  /** The same where both are alive, ranked for the enemy, whose move led here. */
  private from(own: PlainFighter, enemy: PlainFighter, me: number, you: number): number {
    const { order } = enemy;
    const yourReach = reachOf(enemy, you);
    // With nothing to block, every die strikes.
    if (!(me & DICE_MASK)) return unopposed(yourReach, woundsLeft(me), order.dealt, order.kill);
    const myReach = reachOf(own, me);
    // So it does if one is enough, since no stance ranks anything above a kill that costs nothing.
    if (!(you & DICE_MASK) || hardestOf(own, me) >= woundsLeft(you))
      return unopposed(myReach, woundsLeft(you), order.taken, order.death);
    // Wounds that the enemy cannot reach change nothing.
    const mine = restOf(me, Math.min(woundsLeft(me), yourReach + 1));
    const yours = restOf(you, Math.min(woundsLeft(you), myReach + 1));
    const row = setOf(me);
    const column = setOf(you);
    const isLarge = Math.max(row, column) < FEW_SETS ? 0 : 1;
    const sets = isLarge ? this.sets : FEW_SETS;
    const grid = ((own.grids[mine] ??= new Array(2 * enemy.grids.length))[2 * yours + isLarge] ??= this.newGrid(sets));
    return (grid[row * sets + column] ??= order.ranked(unranked(this.best(own, enemy, me, you))));
  }

  /** Not a typed array, whose memory comes fresh from the system and costs more than a small fight does. */
  private newGrid(sets: number): number[] {
    this.size += sets * sets;
    return new Array(sets * sets);
  }

  /** The best of the mover's endings, ranked for it. No strike kills here. */
  private best(own: PlainFighter, enemy: PlainFighter, me: number, you: number): number {
    const { crit, normal, order, shock, blocks, normalsBlock } = own;
    let best = WORST;
    if (critsLeft(me)) {
      const shocks = shock === 0 || (shock > 0 && (me & COUNTERS) !== 0);
      const hurt = you - crit * ONE_WOUND - (shocks ? (normalsLeft(you) ? ONE_NORMAL : ONE_CRIT) : 0);
      best = Math.imul(crit, order.dealt) + this.from(enemy, own, hurt, me - ONE_CRIT - (shocks ? shock : 0));
    }
    if (normalsLeft(me)) {
      const rest = this.from(enemy, own, you - normal * ONE_WOUND, me - ONE_NORMAL);
      best = Math.max(best, Math.imul(normal, order.dealt) + rest);
    }
    for (let taken = 1; taken <= blocks; taken++) {
      if (normalsBlock && normalsLeft(me) && normalsLeft(you) >= taken)
        best = Math.max(best, this.from(enemy, own, you - taken * ONE_NORMAL, me - ONE_NORMAL));
      if (!critsLeft(me)) continue;
      for (let crits = Math.min(taken, critsLeft(you)); crits >= 0 && taken - crits <= normalsLeft(you); crits--) {
        const left = you - crits * ONE_CRIT - (taken - crits) * ONE_NORMAL;
        best = Math.max(best, this.from(enemy, own, left, me - ONE_CRIT));
      }
    }
    return best;
  }
}

const reachOf = ({ crit, normal }: PlainFighter, fighter: number): number =>
  Math.imul(critsLeft(fighter), crit) + Math.imul(normalsLeft(fighter), normal);

const hardestOf = ({ crit, normal }: PlainFighter, fighter: number): number =>
  Math.max(critsLeft(fighter) ? crit : 0, normalsLeft(fighter) ? normal : 0);

const unopposed = (reach: number, wounds: number, forWound: number, forKill: number): number =>
  reach >= wounds ? Math.imul(wounds, forWound) + forKill : Math.imul(reach, forWound);
