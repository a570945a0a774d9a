import { clamp } from '../../../base/lists';
import { NO_SAVE, type WarhammerScenario } from '../schema';
import type { Defender } from './resolve';
import { addModifiers, totalOf, type RollModifier } from './roll';

export function saveModifiersOf({ saveModifiers }: Defender, { situation }: WarhammerScenario): RollModifier[] {
  if (!situation?.saveModifier) return saveModifiers;
  const given: RollModifier[] = [];
  addModifiers(given, 'Save modifier', situation.saveModifier);
  return given.concat(saveModifiers);
}

/** The lowest natural roll that the armour saves on. Modifiers have no cap, a 1 fails, and a 6 is not automatic. */
export function armourOn(defender: Defender, scenario: WarhammerScenario): number {
  const { save, ap } = defender;
  if (save === NO_SAVE) return NO_SAVE;
  return clamp(save + ap - totalOf(saveModifiersOf(defender, scenario)), 2, NO_SAVE);
}

export function savesOn(defender: Defender, scenario: WarhammerScenario): number {
  return Math.min(armourOn(defender, scenario), defender.invulnerable);
}
