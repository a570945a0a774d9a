import { clamp } from '../../../base/lists';
import { NO_SAVE, type WarhammerScenario } from '../schema';
import type { Defender } from './resolve';
import { modifiersOf, totalOf, type RollModifier } from './roll';

export const saveModifiersOf = ({ saveModifiers }: Defender, { situation }: WarhammerScenario): RollModifier[] => [
  ...modifiersOf('Save modifier', situation?.saveModifier),
  ...saveModifiers,
];

/** The lowest natural roll that the armour saves on. Modifiers have no cap, a 1 fails, and a 6 is not automatic. */
export function armourOn(defender: Defender, scenario: WarhammerScenario): number {
  const { save, ap } = defender;
  if (save === NO_SAVE) return NO_SAVE;
  return clamp(save + ap - totalOf(saveModifiersOf(defender, scenario)), 2, NO_SAVE);
}

export function savesOn(defender: Defender, scenario: WarhammerScenario): number {
  return Math.min(armourOn(defender, scenario), defender.invulnerable);
}
