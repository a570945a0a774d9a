import type { AttackState } from '../state';
import { StateChances } from './state-chances';

/**
 * One attack: for each state in `from`, it adds to `to` the chances of the states that follow. It takes them all at
 * once, because they share most of their work. Rounds and combined attacks are lists of steps; a lone attack is solved
 * by the same code without the bookkeeping.
 */
export type AttackStep = (from: StateChances, to: StateChances) => void;

export function inTurn(steps: AttackStep[], start: AttackState): StateChances {
  let states = new StateChances();
  states.add(start, 1);
  for (const step of steps) {
    const next = new StateChances();
    next.selfDamage = states.selfDamage;
    step(states, next);
    states = next;
  }
  return states;
}

/** The two operatives change places, so that the defender makes the next attack. */
export const changePlaces: AttackStep = (from, to) => from.forEach(([a, b], p) => to.add([b, a], p));
