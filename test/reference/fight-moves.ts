// The moves of a Fight, from the rules as written. To add a move, write a function and list it.
import type { Profile } from './effects';
import { counting } from './team-rules';

/** A fighter in mid-fight. `used` names what it has spent this round, in order of name. */
export interface Hand {
  crits: number;
  normals: number;
  wounds: number;
  used: string[];
  /** The limited entries that count in this round. */
  spent: string[];
  /** A rule has ended the fight. */
  left?: boolean;
}

/** Both fighters once the mover's die is spent, and the blow that is still to land. */
export interface Move {
  me: Hand;
  you: Hand;
  blow?: 'crits' | 'normals';
  /** What the die counts as, and whether it struck or blocked. */
  die: 'crits' | 'normals';
  strike?: boolean;
}

const DICE = ['crits', 'normals'] as const;
const less = (hand: Hand, ...dice: string[]): Hand => dice.reduce((h, die) => ({ ...h, [die]: h[die] - 1 }), hand);
export const timesUsed = (hand: Hand, name: string) => hand.used.filter((other) => other === name).length;
export const spend = (hand: Hand, name: string): Hand => ({ ...hand, used: [...hand.used, name].sort() });

export const count = (hand: Hand, limit?: string): Hand => ({ ...hand, spent: counting(hand.spent, limit) });

export function has({ moves }: Profile, hand: Hand, name: string): boolean {
  const move = moves[name];
  return move !== undefined && timesUsed(hand, move.counter) < move.uses;
}
/** One die pays once for moves that share a count. */
function useAll(own: Profile, hand: Hand, names: string[]): Hand {
  const moves = names.map((name) => own.moves[name]);
  const counters = new Set(moves.filter(({ uses }) => uses < Infinity).map(({ counter }) => counter));
  return moves.flatMap(({ limits }) => limits).reduce(count, [...counters].reduce(spend, hand));
}
export const use = (own: Profile, hand: Hand, name: string): Hand => useAll(own, hand, [name]);

/** Spends a die, and notes that one was resolved where that matters. */
function resolving(own: Profile, hand: Hand, die: string): Hand {
  const matters = has(own, hand, 'first-normal-as-crit') && !timesUsed(hand, 'first die');
  return less(matters ? spend(hand, 'first die') : hand, die);
}

export function strikes(own: Profile, me: Hand, you: Hand, dice: readonly string[] = DICE): Move[] {
  const strike = (after: Hand, die): Move => {
    const move: Move = { me: after, you, blow: die, die, strike: true };
    if (die === 'crits' && you.crits + you.normals > 0 && has(own, after, 'shock')) {
      move.me = use(own, after, 'shock');
      move.you = you.normals ? less(you, 'normals') : less(you, 'crits');
    }
    return move;
  };
  const moves = dice.filter((die) => me[die]).map((die) => strike(resolving(own, me, die), die));
  if (me.normals && !timesUsed(me, 'first die') && has(own, me, 'first-normal-as-crit'))
    moves.push(strike(use(own, resolving(own, me, 'normals'), 'first-normal-as-crit'), 'crits'));
  return moves;
}

/** A move with one more use paid for, unless its die has paid on that count since the hand was as `before`. */
export function paying(own: Profile, before: Hand, move: Move, name: string): Move {
  const { counter, uses } = own.moves[name];
  const isDue = uses < Infinity && timesUsed(move.me, counter) === timesUsed(before, counter);
  return isDue ? { ...move, me: spend(move.me, counter) } : move;
}

/** The extra move that a die brings unasked, to a fighter that was as `me` before it. */
export function extraAfter(own: Profile, me: Hand, { die, strike }: Move): string | undefined {
  const fits = { 'extra-strike': strike && die === 'crits', 'strike-after-strike': strike, 'resolve-after-die': true };
  return Object.keys(fits).find((name) => fits[name] && has(own, me, name));
}

/** The enemy dice that one block may name. */
const TARGETS = [['crits'], ['normals'], ['crits', 'crits'], ['crits', 'normals'], ['normals', 'normals']];

export function blocks(own: Profile, enemy: Profile, me: Hand, you: Hand): Move[] {
  const moves: Move[] = [];
  for (const die of DICE.filter((die) => me[die] && (die === 'crits' || !has(enemy, you, 'brutal')))) {
    const offer = (cancelled: string[], needs: string[]) => {
      const left = less(you, ...cancelled);
      if (left.crits < 0 || left.normals < 0 || !needs.every((move) => has(own, me, move))) return;
      const paid = (names: string[]) => useAll(own, resolving(own, me, die), names);
      moves.push({ me: paid(needs), you: left, die });
      if (die === 'crits' && has(own, me, 'riposte'))
        moves.push({ me: paid([...needs, 'riposte']), you: left, blow: 'crits', die });
    };
    // Blocks that use no special move come first, so that a tie takes them.
    for (const extra of die === 'crits' ? [[], ['crit-block-extra']] : [[]]) {
      for (const double of die === 'crits' ? [[], ['block-two'], ['crit-blocks-two']] : [[], ['block-two']]) {
        for (const target of TARGETS.filter(({ length }) => length === 1 + double.length)) {
          const reach = die === 'normals' && target.includes('crits') ? ['normals-block-crits'] : [];
          offer(extra.length ? [...target, 'normals'] : target, [...double, ...extra, ...reach]);
        }
      }
    }
  }
  return moves;
}

/** A fighter that has lost some wounds, unless a rule leaves it one and ends the fight. */
export function lose({ survive }: Profile, hand: Hand, lost: number): Hand {
  if (survive && lost >= hand.wounds) return { ...count(hand, survive.limit), wounds: 1, left: true };
  return { ...hand, wounds: Math.max(0, hand.wounds - lost) };
}

/** The chance of each way that one packet of damage can leave a fighter, after Feel No Pain. */
export function take(profile: Profile, hand: Hand, damage: number, fromDie = true): [number, Hand][] {
  const { feelNoPain, feelNoPainFrom = 0 } = profile.rules;
  const losing = (lost: number) => lose(profile, hand, lost);
  if (!feelNoPain || damage === 0 || (fromDie ? damage : 0) < Number(feelNoPainFrom)) return [[1, losing(damage)]];
  const works = (7 - Number(feelNoPain)) / 6;
  return [
    [works, losing(damage - 1)],
    [1 - works, losing(damage)],
  ];
}
