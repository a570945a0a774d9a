import { Cache } from '../../../../base/cache';
import { StateTable } from '../../../../dice/state-table';
import { mostInflictedOn } from '../damage';
import { blowsOf, NO_BLOW, partingBlow, type Blow } from './blows';
import {
  COUNTERS,
  critsLeft,
  DICE_MASK,
  normalsLeft,
  ONE_NORMAL,
  ONE_WOUND,
  WOUND_MASK,
  type FighterRules,
} from './fighter';
import { movesOf, type Move } from './moves';

/** Lists, each found by two integers. */
class Lists<T> {
  private readonly numbers = new StateTable();
  private readonly lists: T[][] = [];

  get(a: number, b: number): T[] | undefined {
    const index = this.numbers.find(a, b);
    return index < 0 ? undefined : this.lists[index];
  }

  set(a: number, b: number, list: T[]): T[] {
    return (this.lists[this.numbers.add(a, b)] = list);
  }
}

/** Moves do not depend on damage, so the tables of many pairs share them. */
const sharedMoves = new Cache<string, 0, Lists<Move>>(100_000);

function movesFor(own: FighterRules, enemy: FighterRules, mayBlock: boolean): Lists<Move> {
  const { moves, followUp, parting, dying, spent } = own;
  const met = [Boolean(enemy.moves.brutal), mostInflictedOn(enemy.offence, 'enemy-normal')];
  const key = JSON.stringify([moves, followUp.mask, parting.mask, dying.mask, spent.mask, met, mayBlock]);
  return sharedMoves.get(key, 0) ?? sharedMoves.set(key, 0, new Lists());
}

const diceUpTo = (fighter: number, most: number): number =>
  Math.min(critsLeft(fighter), most) + Math.min(normalsLeft(fighter), most) * ONE_NORMAL;

/** What one fighter can do to another, worked out once for all the positions that are alike in that. */
export class FighterOptions {
  /** The most enemy dice of one kind that a move can take. */
  private readonly mostTaken: number;
  private moves?: Lists<Move>;
  private countedBlows?: Lists<Blow>;
  /** The blows of fighters with nothing to spend, which need no search: a normal's, then a crit's. */
  private readonly plainBlows: Blow[][] = [];
  private parting?: Blow[];
  private dying?: Blow[];

  constructor(
    private readonly own: FighterRules,
    private readonly enemy: FighterRules,
    private readonly mayBlock: boolean,
  ) {
    const { moves } = own;
    this.mostTaken = 1 + (moves['block-two'] || moves['crit-blocks-two'] ? 1 : 0) + (moves['crit-block-extra'] ? 1 : 0);
  }

  movesAt(me: number, you: number): Move[] {
    const { own, enemy, mayBlock } = this;
    // Moves depend on whether the mover lives and on its kinds of dice, but not on how many wounds or dice it has.
    const key = (me & ~(WOUND_MASK | DICE_MASK)) + diceUpTo(me, 1) + (me & WOUND_MASK ? ONE_WOUND : 0);
    const dice = diceUpTo(you, this.mostTaken);
    const moves = (this.moves ??= movesFor(own, enemy, mayBlock));
    const known = moves.get(key, dice);
    if (known) return known;
    sharedMoves.weigh(1);
    return moves.set(key, dice, movesOf(own, enemy, me, you, mayBlock));
  }

  blowsAt(me: number, you: number, { kind, hurts, crit }: Move): Blow[] {
    const { own, enemy } = this;
    if (!hurts) return NO_BLOW;
    if (kind === 'parting') return (this.parting ??= partingBlow(own, 'end'));
    if (kind === 'dying') return (this.dying ??= partingBlow(own, 'death'));
    if (!((me | you) & COUNTERS)) return (this.plainBlows[crit ? 1 : 0] ??= blowsOf(own, enemy, crit, me, you));
    const blows = (this.countedBlows ??= new Lists());
    const key = (me & COUNTERS) + (crit ? 1 : 0);
    return blows.get(key, you & COUNTERS) ?? blows.set(key, you & COUNTERS, blowsOf(own, enemy, crit, me, you));
  }
}
