import type { MoveName } from '../../effects/edits';
import {
  AGAIN,
  canUse,
  critsLeft,
  DICE_MASK,
  EARLY,
  normalsLeft,
  ONE_CRIT,
  ONE_NORMAL,
  woundsLeft,
  type FighterRules,
} from './fighter';

/** Resolving one success, or passing up an extra move. */
export interface Move {
  kind: 'strike' | 'block' | 'pass';
  crit: boolean;
  /** Whether the die deals damage: a strike, or a Riposte. */
  hurts: boolean;
  /** The dice, marks and counters that it takes from the mover, and the dice that it takes from the enemy. */
  mine: number;
  yours: number;
  /** The mover may strike again at once. */
  again: boolean;
  uses: MoveName[];
}

function strikes(own: FighterRules, me: number, you: number, marks: number): Move[] {
  const moves: Move[] = [];
  if (critsLeft(me)) {
    const move: Move = {
      kind: 'strike',
      crit: true,
      hurts: true,
      mine: marks + ONE_CRIT,
      yours: 0,
      again: false,
      uses: [],
    };
    const { shock, 'extra-strike': extra } = own.moves;
    if (canUse(shock, me)) {
      move.mine += shock!.unit;
      move.yours = normalsLeft(you) ? ONE_NORMAL : Math.min(1, critsLeft(you));
      move.uses.push('shock');
    }
    if (canUse(extra, me)) [move.mine, move.again] = [move.mine + extra!.unit, true];
    moves.push(move);
  }
  if (normalsLeft(me))
    moves.push({
      kind: 'strike',
      crit: false,
      hurts: true,
      mine: marks + ONE_NORMAL,
      yours: 0,
      again: false,
      uses: [],
    });
  return moves;
}

function blocks(own: FighterRules, enemy: FighterRules, me: number, you: number, marks: number): Move[] {
  const moves: Move[] = [];
  const has = (name: MoveName): boolean => canUse(own.moves[name], me);
  for (const crit of [true, false]) {
    if (crit ? !critsLeft(me) : !normalsLeft(me) || enemy.moves.brutal) continue;
    const offer = (crits: number, normals: number, ...needs: MoveName[]): void => {
      const uses: MoveName[] = crits && !crit ? [...needs, 'normals-block-crits'] : needs;
      if (crits > critsLeft(you) || normals > normalsLeft(you) || !uses.every(has)) return;
      const mine = uses.reduce((cost, name) => cost + own.moves[name]!.unit, marks + (crit ? ONE_CRIT : ONE_NORMAL));
      moves.push({
        kind: 'block',
        crit,
        hurts: uses.includes('riposte'),
        mine,
        yours: crits + normals * ONE_NORMAL,
        again: false,
        uses,
      });
      if (crit && !uses.includes('riposte') && has('riposte')) offer(crits, normals, ...needs, 'riposte');
    };
    for (const extra of crit && has('crit-block-extra') ? [0, 1] : [0]) {
      const also: MoveName[] = extra ? ['crit-block-extra'] : [];
      for (const crits of [1, 0]) offer(crits, 1 - crits + extra, ...also);
      if (has('block-two')) for (const crits of [2, 1, 0]) offer(crits, 2 - crits + extra, 'block-two', ...also);
    }
  }
  return moves;
}

/** The mover's options, in the order that breaks ties: strike before block, crit first. */
export function movesOf(own: FighterRules, enemy: FighterRules, me: number, you: number, mayBlock: boolean): Move[] {
  const pass = (marks: number): Move => ({
    kind: 'pass',
    crit: false,
    hurts: false,
    mine: marks,
    yours: 0,
    again: false,
    uses: [],
  });
  if (!woundsLeft(me)) return strikes(own, me, you, own.moves['strike-on-death']!.unit);
  if (me & EARLY) return [pass(EARLY), ...(mayBlock ? blocks(own, enemy, me, you, EARLY) : [])];
  if (me & AGAIN) return [...strikes(own, me, you, AGAIN), pass(AGAIN)];
  const moves = strikes(own, me, you, 0);
  return mayBlock && you & DICE_MASK ? moves.concat(blocks(own, enemy, me, you, 0)) : moves;
}
