import { CRIT, NORMAL } from '../engine/dice-step/dice-step';
import { critsOf, cursedOf, normalsOf, resultOf } from '../engine/dice-step/result';
import type { Die } from '../effects/edits';
import { plural } from '../../../base/words';
import type { Hand } from './schema';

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

export const resultName = (result: number): Die => (result === CRIT ? 'crit' : result === NORMAL ? 'normal' : 'fail');
export const diceOf = (count: number, die: TableDie): TableDie[] => Array.from({ length: count }, () => ({ ...die }));

export const handAt = (end: number): Hand => ({ crits: critsOf(end), normals: normalsOf(end), cursed: cursedOf(end) });
export const endAt = ({ crits, normals, cursed }: Hand): number => resultOf(crits, normals, cursed);

export function showHand({ crits, normals }: Pick<Hand, 'crits' | 'normals'>): string {
  const parts = [crits && plural(crits, 'crit'), normals && plural(normals, 'normal')];
  return parts.filter(Boolean).join(', ') || 'no successes';
}

export const ROLL_TITLES = { shoot: ['Attack dice', 'Defence dice'], fight: ["Attacker's dice", "Defender's dice"] };
