import { hasKeyword } from '../keywords';
import { keywordsOf, type WarhammerScenario } from '../schema';
import { woundModifiersOf, type Weapon } from './resolve';
import { addModifiers, cappedTest, type RollModifier, type RollTest } from './roll';

/** The wound roll at one Strength, and the chance of that Strength. */
export interface WoundTest extends RollTest {
  strength: number;
  chance: number;
}

export function woundsOn(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (2 * strength <= toughness) return 6;
  return strength > toughness ? 3 : strength === toughness ? 4 : 5;
}

/** One for each Strength that the weapon can have. A random Strength is rolled for each wound roll. */
export function woundTests(weapon: Weapon, scenario: WarhammerScenario, toughness: number): WoundTest[] {
  const { situation = {} } = scenario;
  const { rules } = weapon;
  let critOn = Number(rules.criticalWound || 6);
  if (rules.anti)
    for (const [word, on] of Object.entries(rules.anti))
      if (hasKeyword(keywordsOf(scenario), word)) critOn = Math.min(critOn, Number(on));
  const tests: WoundTest[] = [];
  for (let strength = 1; strength < weapon.strength.length; strength++) {
    const chance = weapon.strength[strength];
    if (!chance) continue;
    const all: RollModifier[] = [];
    addModifiers(all, 'Wound modifier', situation.woundModifier);
    all.push(...woundModifiersOf(weapon, strength, toughness));
    if (rules.lance && situation.charged) addModifiers(all, 'Lance', 1);
    const modifiers = rules.ignoresWoundModifiers ? all.filter(({ by }) => by > 0) : all;
    const { needs, total, applied, passOn } = cappedTest(woundsOn(strength, toughness), modifiers, critOn);
    tests.push({ needs, modifiers, total, applied, passOn, critOn, strength, chance });
  }
  return tests;
}
