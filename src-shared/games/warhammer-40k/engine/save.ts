import { clamp, sum } from '../../../base/lists';
import type { Group, Gun, WarhammerScenario } from '../schema';

export const NO_SAVE = 7;

/** The lowest natural roll that the armour saves on. Modifiers have no cap, a 1 fails, and a 6 is not automatic. */
export function armourOn({ ap }: Gun, { save }: Group, { situation }: WarhammerScenario): number {
  return save === NO_SAVE
    ? NO_SAVE
    : clamp(save + Math.abs(ap) - sum([situation?.saveModifier ?? 0].flat()), 2, NO_SAVE);
}

export function savesOn(gun: Gun, group: Group, scenario: WarhammerScenario): number {
  return Math.min(armourOn(gun, group, scenario), group.invulnerable || NO_SAVE);
}
