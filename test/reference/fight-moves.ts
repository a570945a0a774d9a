// The moves of a Fight, from the rules as written. To add a move, write a function and list it.
import type { Profile } from './effects';

/** A fighter in mid-fight. `used` names what it has spent this round, in order of name. */
export interface Hand {
  crits: number;
  normals: number;
  wounds: number;
  used: string[];
}

/** Both fighters once the mover's die is spent, and the blow that is still to land. */
export interface Move {
  me: Hand;
  you: Hand;
  blow?: 'crits' | 'normals';
  /** The mover may strike again at once. */
  again?: boolean;
}

const DICE = ['crits', 'normals'] as const;
const less = (hand: Hand, ...dice: string[]): Hand => dice.reduce((h, die) => ({ ...h, [die]: h[die] - 1 }), hand);
export const timesUsed = (hand: Hand, name: string) => hand.used.filter((other) => other === name).length;
export const spend = (hand: Hand, name: string): Hand => ({ ...hand, used: [...hand.used, name].sort() });

const has = ({ moves }: Profile, hand: Hand, move: string) => timesUsed(hand, move) < (moves[move] ?? 0);
const use = ({ moves }: Profile, hand: Hand, move: string) => (moves[move] === Infinity ? hand : spend(hand, move));

export function strikes(own: Profile, me: Hand, you: Hand): Move[] {
  return DICE.filter((die) => me[die]).map((die) => {
    const move: Move = { me: less(me, die), you, blow: die };
    if (die === 'crits' && has(own, me, 'shock')) {
      move.me = use(own, move.me, 'shock');
      move.you = you.normals ? less(you, 'normals') : you.crits ? less(you, 'crits') : you;
    }
    if (die === 'crits' && has(own, me, 'extra-strike')) {
      move.me = use(own, move.me, 'extra-strike');
      move.again = true;
    }
    return move;
  });
}

/** The enemy dice that one block may name. */
const TARGETS = [['crits'], ['normals'], ['crits', 'crits'], ['crits', 'normals'], ['normals', 'normals']];

export function blocks(own: Profile, enemy: Profile, me: Hand, you: Hand): Move[] {
  const moves: Move[] = [];
  for (const die of DICE.filter((die) => me[die] && (die === 'crits' || !enemy.moves.brutal))) {
    const offer = (cancelled: string[], needs: string[]) => {
      const left = less(you, ...cancelled);
      if (left.crits < 0 || left.normals < 0 || !needs.every((move) => has(own, me, move))) return;
      const after = needs.reduce((hand, move) => use(own, hand, move), less(me, die));
      moves.push({ me: after, you: left });
      if (die === 'crits' && has(own, me, 'riposte'))
        moves.push({ me: use(own, after, 'riposte'), you: left, blow: 'crits' });
    };
    for (const target of TARGETS) {
      const needs = target.length === 2 ? ['block-two'] : [];
      if (die === 'normals' && target.includes('crits')) needs.push('normals-block-crits');
      offer(target, needs);
      if (die === 'crits') offer([...target, 'normals'], [...needs, 'crit-block-extra']);
    }
  }
  return moves;
}

/** The chance of each way that one packet of damage can leave a fighter, after Feel No Pain. */
export function take({ rules }: Profile, hand: Hand, damage: number, fromDie = true): [number, Hand][] {
  const { feelNoPain, feelNoPainFrom = 0 } = rules;
  const losing = (lost: number) => ({ ...hand, wounds: Math.max(0, hand.wounds - lost) });
  if (!feelNoPain || damage === 0 || (fromDie ? damage : 0) < Number(feelNoPainFrom)) return [[1, losing(damage)]];
  const works = (7 - Number(feelNoPain)) / 6;
  return [
    [works, losing(damage - 1)],
    [1 - works, losing(damage)],
  ];
}
