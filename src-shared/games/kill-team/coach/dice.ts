import type { RealDie, Successes } from '../engine';
import type { Die } from '../effects/edits';
import { plural } from '../../../base/words';

/** One die on the table. */
export interface TableDie {
  result: Die | 'discarded';
  /** Left out for a die that was never rolled. */
  face?: number;
  /** The rule that retained this normal, so that no other "retain" rule can take it. */
  lockedBy?: string;
  /** The last thing that happened to it. */
  note?: string;
}

export const diceOf = (count: number, die: TableDie): TableDie[] => Array.from({ length: count }, () => ({ ...die }));

/** A die as it is shown. `unrolledBy` is the rule that gave this player's unrolled normals. */
export function tableDie({ result, face, was, locked, automatic, cursed }: RealDie, unrolledBy: string): TableDie {
  if (locked) return { result, note: unrolledBy, lockedBy: unrolledBy };
  const note = automatic ? 'Automatic' : cursed ? 'Cursed' : was ? `Was ${was}` : undefined;
  return { result, face, note };
}

export function showHand({ crits, normals }: Successes): string {
  const parts = [crits && plural(crits, 'crit'), normals && plural(normals, 'normal')];
  return parts.filter(Boolean).join(', ') || 'no successes';
}

export const ROLL_TITLES = { shoot: ['Attack dice', 'Defence dice'], fight: ["Attacker's dice", "Defender's dice"] };
