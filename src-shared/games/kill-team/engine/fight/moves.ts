import type { MoveName } from '../../effects/edits';
import { mostInflictedOn } from '../damage';
import {
  AGAIN,
  canUse,
  critsLeft,
  DICE_MASK,
  EARLY,
  hasDice,
  normalsLeft,
  ONE_CRIT,
  ONE_NORMAL,
  strikesOnDeath,
  woundsLeft,
  type FighterRules,
} from './fighter';

/** Resolving one success, passing up an extra move, or dealing the damage that is due at the end or on dying. */
export interface Move {
  kind: 'strike' | 'block' | 'leave' | 'pass' | 'parting' | 'dying';
  crit: boolean;
  /** Whether it deals damage, as a strike or a Riposte does. */
  hurts: boolean;
  /** The dice, marks and counters that it takes from the mover, and the dice that it takes from the enemy. */
  mine: number;
  yours: number;
  /** The marks of an extra move that the mover may then make at once, or 0. */
  again: number;
  /** The marks of the limited rules that it spends. */
  spends: number;
  /** The damage that the mover takes for it. */
  recoil: number;
  /** The fight then ends, or the mover gives up its other dice. */
  then?: 'end' | 'no-more';
  uses: MoveName[];
}

/** The rules that give an extra move. One die gives one at most. */
const FOLLOW_UPS: MoveName[] = ['extra-strike', 'strike-after-strike', 'resolve-after-die', 'normal-after-strike'];

/** Those that come whenever they can, and the dice that they follow. */
const AUTOMATIC: [MoveName, (move: Move) => boolean][] = [
  ['extra-strike', ({ kind, crit }) => kind === 'strike' && crit],
  ['strike-after-strike', ({ kind }) => kind === 'strike'],
  ['resolve-after-die', () => true],
];

const moveOf = (kind: Move['kind'], crit: boolean, mine: number): Move => ({
  kind,
  crit,
  hurts: kind === 'strike' || kind === 'parting' || kind === 'dying',
  mine,
  yours: 0,
  again: 0,
  spends: 0,
  recoil: 0,
  then: undefined,
  uses: [],
});

/** One fighter's options in a position. Of its dice and the enemy's, only the first few of each kind matter. */
class Options {
  constructor(
    private readonly own: FighterRules,
    private readonly enemy: FighterRules,
    private readonly me: number,
    private readonly you: number,
    private readonly mayBlock: boolean,
  ) {}

  has(name: MoveName): boolean {
    return canUse(this.own.moves[name], this.me);
  }

  /** A move with a special one paid for. Two that share their uses are paid for once. */
  using(move: Move, name: MoveName, rest?: Partial<Move>): Move {
    const { moves, spent } = this.own;
    const { unit, spends } = moves[name]!;
    const cost = move.uses.some((other) => moves[other]!.unit === unit) ? 0 : unit;
    return {
      ...move,
      mine: move.mine + cost,
      spends: move.spends | (spends * spent.unit),
      uses: [...move.uses, name],
      ...rest,
    };
  }

  strikes(): Move[] {
    const { me, you } = this;
    const shocking = (move: Move): Move =>
      this.has('shock') && hasDice(you)
        ? this.using(move, 'shock', { yours: normalsLeft(you) ? ONE_NORMAL : ONE_CRIT })
        : move;
    const moves: Move[] = [];
    if (critsLeft(me)) moves.push(shocking(moveOf('strike', true, ONE_CRIT)));
    if (normalsLeft(me)) moves.push(moveOf('strike', false, ONE_NORMAL));
    if (normalsLeft(me) && this.has('first-normal-as-crit'))
      moves.push(shocking(this.using(moveOf('strike', true, ONE_NORMAL), 'first-normal-as-crit')));
    return moves;
  }

  blocks(): Move[] {
    const { me, you } = this;
    const moves: Move[] = [];
    if (!this.mayBlock || !(you & DICE_MASK)) return moves;
    for (const crit of [true, false]) {
      if (crit ? !critsLeft(me) : !normalsLeft(me) || this.enemy.moves.brutal) continue;
      const offer = (crits: number, normals: number, ...needs: MoveName[]): void => {
        const uses: MoveName[] = crits && !crit ? [...needs, 'normals-block-crits'] : needs;
        if (crits > critsLeft(you) || normals > normalsLeft(you) || !uses.every((name) => this.has(name))) return;
        const block = { ...moveOf('block', crit, crit ? ONE_CRIT : ONE_NORMAL), yours: crits + normals * ONE_NORMAL };
        const paid = uses.reduce((move, name) => this.using(move, name), block);
        moves.push(paid);
        if (crit && this.has('riposte')) moves.push(this.using(paid, 'riposte', { hurts: true }));
      };
      for (const extra of crit && this.has('crit-block-extra') ? [0, 1] : [0]) {
        const also: MoveName[] = extra ? ['crit-block-extra'] : [];
        for (const crits of [1, 0]) offer(crits, 1 - crits + extra, ...also);
        for (const double of crit ? (['block-two', 'crit-blocks-two'] as const) : (['block-two'] as const))
          if (this.has(double)) for (const crits of [2, 1, 0]) offer(crits, 2 - crits + extra, double, ...also);
      }
    }
    return moves;
  }

  /** A move in the usual order, with each thing that can follow it. Spending nothing comes first. */
  withFollowUps(move: Move): Move[] {
    // A limited rule is spent only when its extra move is made.
    const then = (name: MoveName): Move =>
      this.using(move, name, { again: AGAIN + FOLLOW_UPS.indexOf(name) * this.own.followUp.unit, spends: move.spends });
    const automatic = AUTOMATIC.find(([name, follows]) => this.has(name) && follows(move));
    const moves = [automatic ? then(automatic[0]) : move];
    if (move.kind !== 'strike') return moves;
    if (!automatic && this.has('normal-after-strike')) moves.push(then('normal-after-strike'));
    if (move.crit && this.has('leave-after-crit')) moves.push(this.using(move, 'leave-after-crit', { then: 'end' }));
    return moves;
  }

  /** Any success, resolved in the usual order. */
  any(): Move[] {
    const moves = [...this.strikes(), ...this.blocks()].flatMap((move) => this.withFollowUps(move));
    if (this.mayBlock && critsLeft(this.me) && this.has('leave-with-crit'))
      moves.push(this.using(moveOf('leave', true, ONE_CRIT), 'leave-with-crit', { then: 'end' }));
    return moves;
  }

  /** What every success that is resolved brings with it, and the marks that this turn takes. */
  resolved(moves: Move[], marks = 0): Move[] {
    const recoil = mostInflictedOn(this.enemy.offence, 'enemy-normal');
    const firstOnly = this.me & (this.own.moves['first-normal-as-crit']?.mask ?? 0);
    return moves.map((move) => ({
      ...move,
      mine: move.mine + marks + (move.uses.includes('first-normal-as-crit') ? 0 : firstOnly),
      recoil: move.crit ? 0 : recoil,
    }));
  }
}

/** The mover's options, in the order that breaks ties: strike before block, crit first. */
export function movesOf(own: FighterRules, enemy: FighterRules, me: number, you: number, mayBlock: boolean): Move[] {
  const options = new Options(own, enemy, me, you, mayBlock);
  if (!woundsLeft(me) && !strikesOnDeath(own, me)) return [moveOf('dying', false, own.dying.unit)];
  if (!woundsLeft(me)) return options.resolved(options.strikes().map((move) => options.using(move, 'strike-on-death')));
  if (me & EARLY) {
    const early = (name: MoveName, moves: Move[], rest?: Partial<Move>): Move[] =>
      own.moves[name]
        ? options.resolved(
            moves.map((move) => options.using(move, name, rest)),
            EARLY,
          )
        : [];
    return [
      moveOf('pass', false, EARLY),
      ...early('early-block', options.blocks()),
      ...early('early-last-die', [...options.strikes(), ...options.blocks()], { then: 'no-more' }),
    ];
  }
  if (!hasDice(me)) return [moveOf('parting', false, own.parting.unit)];
  if (!(me & AGAIN)) return options.resolved(options.any());
  const held = me & own.followUp.mask;
  const rule = FOLLOW_UPS[held && held / own.followUp.unit];
  const spends = (own.moves[rule]?.spends ?? 0) * own.spent.unit;
  const strikes = options.strikes().filter(({ crit }) => rule !== 'normal-after-strike' || !crit || !normalsLeft(me));
  const moves = rule === 'resolve-after-die' ? options.any() : strikes.flatMap((move) => options.withFollowUps(move));
  const made = options.resolved(moves, AGAIN + held).map((move) => ({ ...move, spends: move.spends | spends }));
  const pass = moveOf('pass', false, AGAIN + held);
  return spends ? [pass, ...made] : [...made, pass];
}
