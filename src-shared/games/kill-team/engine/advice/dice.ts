import type { Die } from '../../effects/edits';
import { critsOf, cursedOf, normalsOf, resultOf, spentOf, withSpent } from '../dice-step/result';

export interface Successes {
  crits: number;
  normals: number;
}

/** What a roll ends on. `cursed` counts the dice that Curse of Rot turned into damage. */
export interface RollResult extends Successes {
  cursed: number;
  /** In a plan, the limited rules and command points that it took. Only the engine reads it. */
  spent?: number;
}

/** One real die, before the retention rules. */
export interface RealDie {
  result: Die;
  /** Left out for a die that was never rolled, or was only counted. */
  face?: number;
  /** The face that it showed before its re-roll. */
  was?: number;
  /** A normal that is retained already, so that no "retain" rule can take it. */
  locked?: boolean;
  /** A crit that was never rolled. */
  automatic?: boolean;
  cursed?: boolean;
}

export const unpackResult = (end: number): RollResult => ({
  crits: critsOf(end),
  normals: normalsOf(end),
  cursed: cursedOf(end),
  ...(spentOf(end) ? { spent: spentOf(end) } : {}),
});
export const packResult = ({ crits, normals, cursed, spent = 0 }: RollResult): number =>
  withSpent(resultOf(crits, normals, cursed), spent);

export const copiesOf = (count: number, die: RealDie): RealDie[] => Array.from({ length: count }, () => ({ ...die }));
