import type { ShootScenario } from '../../schema';
import type { AttackState } from '../../state';

/** What the shooter plays for, and the target against. */
export interface Aim {
  /** The chance to kill, and not expected damage. */
  toKill: boolean;
  /** The target's wounds. */
  left: number;
}

export const aimIn = ({ play }: ShootScenario, [, target]: AttackState): Aim => ({
  toKill: play?.objective === 'kill',
  left: Math.max(0, target.wounds),
});
