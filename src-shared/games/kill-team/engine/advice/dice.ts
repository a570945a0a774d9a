import type { Die } from '../../effects/edits';
import { critsOf, cursedOf, normalsOf, resultOf } from '../dice-step/result';

export interface Successes {
  crits: number;
  normals: number;
}

/** What a roll ends on. `cursed` counts the dice that Curse of Rot turned into damage. */
export interface RollResult extends Successes {
  cursed: number;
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
});
export const packResult = ({ crits, normals, cursed }: RollResult): number => resultOf(crits, normals, cursed);

export const copiesOf = (count: number, die: RealDie): RealDie[] => Array.from({ length: count }, () => ({ ...die }));
