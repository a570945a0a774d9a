// Which attacks a modifier changes.
import { passes } from '../keywords';
import { nameKey, splitMode } from '../library/names';
import { keywordsOf, type Gun, type WarhammerScenario } from '../schema';
import { isOn } from './picks';
import type { Condition, Modifier, WeaponTest } from './schema';

export const atHalfRange = (gun: Gun, { situation }: WarhammerScenario): boolean =>
  gun.halfRange ?? situation?.halfRange ?? false;

/** Those that are on, and whose conditions hold as far as they do not depend on the weapon. */
export function modifiersInForce(scenario: WarhammerScenario): Modifier[] {
  const { modifiers = [], picks, situation = {} } = scenario;
  return modifiers.filter((modifier) => {
    const { target, charged, stationary, attackerStrength, targetStrength } = modifier.when ?? {};
    return (
      isOn(modifier, picks) &&
      (!target || passes(keywordsOf(scenario), target)) &&
      charged !== !situation.charged &&
      stationary !== !situation.stationary &&
      (attackerStrength?.includes(situation.attackerStrength ?? 'full') ?? true) &&
      (targetStrength?.includes(situation.targetStrength ?? 'full') ?? true)
    );
  });
}

const namesOf = ({ name = '' }: Gun): string[] => [name, splitMode(name).weapon].map(nameKey);

export function isWeaponOf(gun: Gun, { type, named, rule }: WeaponTest = {}): boolean {
  return (
    (!type || type === (gun.type ?? 'ranged')) &&
    (named?.some((name) => namesOf(gun).includes(nameKey(name))) ?? true) &&
    (!rule || Boolean(gun.rules?.[rule]))
  );
}

export function reaches({ side, bearer, weapons, when }: Modifier, gun: Gun, scenario: WarhammerScenario): boolean {
  return (
    (side === 'defence' || !bearer || bearer === gun.owner) &&
    isWeaponOf(gun, weapons) &&
    when?.halfRange !== !(gun.type !== 'melee' && atHalfRange(gun, scenario))
  );
}

export function strengthHolds({ strength: is }: Condition = {}, strength: number, toughness: number): boolean {
  const lead = strength - toughness;
  return !is || { above: lead > 0, atLeast: lead >= 0, atMost: lead <= 0, below: lead < 0 }[is];
}
