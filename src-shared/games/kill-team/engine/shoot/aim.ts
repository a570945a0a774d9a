import { woundsLeftOf, type ShootScenario } from '../../schema';
import type { AttackState } from '../../state';

/** What the shooter plays for, and the target against. */
export interface Aim {
  /** The chance to kill, and not expected damage. */
  toKill: boolean;
  /** The target's wounds. */
  left: number;
}

export const aimIn = ({ play, defender }: ShootScenario, state?: AttackState): Aim => ({
  toKill: play?.objective === 'kill',
  left: state ? Math.max(0, state[1].wounds) : woundsLeftOf(defender, 'defender'),
});
