// A fighter here is its dice and wounds, as fighter.ts lays them out, with its uses of Shock straight above them.
import { Spares } from '../../../../base/spares';
import type { Stance } from '../../schema';
import { setOf, setsUpTo, successesOf } from '../dice-step/result';
import {
  critsLeft,
  DICE_MASK,
  normalsLeft,
  ONE_CRIT,
  ONE_NORMAL,
  ONE_WOUND,
  WOUND_MASK,
  woundsLeft,
  type FighterRules,
} from './fighter';
import { unranked, WORST } from './plain-ending';
import { plainFighterOf, type PlainFighter } from './plain-fighter';

const ONE_SHOCK = WOUND_MASK + ONE_WOUND;

/** A fighter without its dice, and with no more than so many wounds, as a small number. */
const restOf = (fighter: number, most: number): number => (fighter >> 8) - Math.max(0, woundsLeft(fighter) - most);

/** Whether a fighter holds these dice, so that taking them borrows from no other field. */
const holds = (fighter: number, dice: number): boolean =>
  ((fighter ^ dice ^ (fighter - dice)) & (ONE_NORMAL | ONE_WOUND)) === 0;

const reachOf = ({ crit, normal }: PlainFighter, fighter: number): number =>
  Math.imul(critsLeft(fighter), crit) + Math.imul(normalsLeft(fighter), normal);

const hardestOf = ({ crit, normal }: PlainFighter, fighter: number): number =>
  Math.max(critsLeft(fighter) ? crit : 0, normalsLeft(fighter) ? normal : 0);

/** So much damage to a fighter with so many wounds, as a part of a ranked ending. */
const landing = (damage: number, wounds: number, forWound: number, forKill: number): number =>
  damage >= wounds ? Math.imul(wounds, forWound) + forKill : Math.imul(damage, forWound);

/** By the time that most wounds are lost few dice are left, so those positions get small grids. */
const FEW_SETS = setsUpTo(3);
/** Lists by `restOf` start with room for this many, and grow past it. */
const USUAL_WOUNDS = 20;
/** Enough for two real fighters at any wounds. The part that is never reached takes no memory. */
const USUAL_ROOM = 160_000;
const spares = new Spares(() => new Int16Array(USUAL_ROOM), 500);
const NO_ROOM = new Int16Array(0);

interface Side extends PlainFighter {
  /** With it to move, by `restOf` it and then the enemy: where a small grid and a large one are in `endings`. */
  grids: (number[] | undefined)[];
}

/**
 * The strike-and-block game between plain fighters. With no rolls left a position has one ending, so it needs no
 * expected values, no list of moves and no hashing, which makes it several times quicker than FightTable. The two must agree.
 */
export class PlainFight {
  /** Grids of both fighters' dice, holding each ending plus 1. The dice bound them, so they need no budget. */
  private endings = NO_ROOM;
  private used = 0;
  private readonly sides: Side[];
  private readonly sets: number;

  /** `first` resolves the first success. Neither fighter may hold more than `dice` of them. */
  constructor(
    fighters: FighterRules[],
    stances: Stance[],
    private readonly first: number,
    dice: number,
  ) {
    this.sides = fighters.map((own, who) => {
      const side = plainFighterOf(own, fighters[1 - who], stances[who], who);
      return Object.assign(side, { grids: new Array(restOf(side.shocks * ONE_SHOCK, 0) + USUAL_WOUNDS) });
    });
    this.sets = setsUpTo(dice);
  }

  get bytes(): number {
    return this.endings.byteLength;
  }

  /** Hands on room of the usual size, and forgets the endings in it. */
  release(): void {
    if (this.endings.length !== USUAL_ROOM) return;
    spares.give(this.endings.fill(0, 0, this.used));
    this.endings = NO_ROOM;
    this.used = 0;
    for (const { grids } of this.sides) grids.fill(undefined);
  }

  /** The ending from the attacker's and the defender's results, and their wounds at the first strike. */
  endingOf(attack: number, defence: number, woundsA: number, woundsB: number): number {
    const { sides } = this;
    const a = successesOf(attack) + woundsA * ONE_WOUND + sides[0].shocks * ONE_SHOCK;
    const b = successesOf(defence) + woundsB * ONE_WOUND + sides[1].shocks * ONE_SHOCK;
    if (woundsA && woundsB) return this.opened(0, a, b);
    if (!woundsA && !woundsB) return unranked(sides[0].order.kill + sides[0].order.death);
    return unranked(woundsA ? killing(sides[0], sides[1], a, b) : killing(sides[1], sides[0], b, a));
  }

  /** The same before any early block by `who`, or by the defender after it. */
  private opened(who: number, a: number, b: number): number {
    const { sides } = this;
    while (who < 2 && !sides[who].blocksEarly) who++;
    if (who === 2)
      return unranked(this.first ? this.from(sides[1], sides[0], b, a) : this.from(sides[0], sides[1], a, b));
    const { order, blocks } = sides[who];
    let best = order.ranked(this.opened(who + 1, a, b));
    for (const { mine, yours } of blocks) {
      const fromA = who ? yours : mine;
      const fromB = who ? mine : yours;
      if (holds(a, fromA) && holds(b, fromB))
        best = Math.max(best, order.ranked(this.opened(who + 1, a - fromA, b - fromB)));
    }
    return unranked(best);
  }

  /** The ending with `own` due to move and both alive, ranked for the enemy, whose move led here. */
  private from(own: Side, enemy: Side, me: number, you: number): number {
    const { order } = enemy;
    const yourReach = reachOf(enemy, you);
    // With nothing to block, every die strikes.
    if (!(me & DICE_MASK)) return landing(yourReach, woundsLeft(me), order.dealt, order.kill);
    const myReach = reachOf(own, me);
    // So it does if one is enough, since no stance ranks anything above a kill that costs nothing.
    if (!(you & DICE_MASK) || (hardestOf(own, me) >= woundsLeft(you) && !enemy.strikesOnDeath))
      return landing(myReach, woundsLeft(you), order.taken, order.death);
    const row = setOf(me);
    const column = setOf(you);
    const isLarge = Math.max(row, column) < FEW_SETS ? 0 : 1;
    const sets = isLarge ? this.sets : FEW_SETS;
    // Wounds that the enemy cannot reach change nothing.
    const grids = (own.grids[restOf(me, yourReach + 1)] ??= new Array(2 * enemy.grids.length));
    const at = (grids[2 * restOf(you, myReach + 1) + isLarge] ??= this.newGrid(sets)) + row * sets + column;
    return order.ranked((this.endings[at] || this.solve(own, enemy, me, you, at)) - 1);
  }

  private newGrid(sets: number): number {
    const at = this.used;
    this.used += sets * sets;
    if (this.used > this.endings.length) {
      const old = this.endings;
      this.endings = this.used > USUAL_ROOM ? new Int16Array(2 * this.used) : spares.take();
      this.endings.set(old);
      if (old.length === USUAL_ROOM) spares.give(old.fill(0));
    }
    return at;
  }

  /** Stores the best of the mover's endings, plus 1, and returns that. */
  private solve(own: Side, enemy: Side, me: number, you: number, at: number): number {
    let best = WORST;
    if (critsLeft(me)) {
      const used = me >= ONE_SHOCK ? ONE_SHOCK : 0;
      const shocked = used || own.alwaysShocks ? (normalsLeft(you) ? ONE_NORMAL : ONE_CRIT) : 0;
      best = this.striking(own, enemy, me - ONE_CRIT - used, you - shocked, own.crit);
    }
    if (normalsLeft(me)) best = Math.max(best, this.striking(own, enemy, me - ONE_NORMAL, you, own.normal));
    const { blocks } = own;
    for (let i = 0; i < blocks.length; i++) {
      const { mine, yours } = blocks[i];
      if (holds(me, mine) && holds(you, yours)) best = Math.max(best, this.from(enemy, own, you - yours, me - mine));
    }
    return (this.endings[at] = unranked(best) + 1);
  }

  /** The ending from a strike on, ranked for the striker. */
  private striking(own: Side, enemy: Side, me: number, you: number, damage: number): number {
    const wounds = woundsLeft(you);
    if (damage >= wounds) return Math.imul(wounds, own.order.dealt) + killing(own, enemy, me, you);
    return Math.imul(damage, own.order.dealt) + this.from(enemy, own, you - damage * ONE_WOUND, me);
  }
}

/** A kill and any last strike that answers it, ranked for the killer. Every stance makes that strike its hardest. */
function killing({ order }: PlainFighter, enemy: PlainFighter, me: number, you: number): number {
  return (
    order.kill + (enemy.strikesOnDeath ? landing(hardestOf(enemy, you), woundsLeft(me), order.taken, order.death) : 0)
  );
}
