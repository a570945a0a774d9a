import { hasKeyword } from '../keywords';
import { keywordsOf, type WarhammerScenario } from '../schema';
import { woundModifiersOf, type Weapon } from './resolve';
import { cappedTest, modifiersOf, type RollTest } from './roll';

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
  const critOn = Math.min(
    Number(rules.criticalWound || 6),
    ...Object.entries(rules.anti || {}).map(([word, on]) => (hasKeyword(keywordsOf(scenario), word) ? Number(on) : 6)),
  );
  const tests: WoundTest[] = [];
  weapon.strength.forEach((chance, strength) => {
    if (!chance) return;
    const modifiers = [
      ...modifiersOf('Wound modifier', situation.woundModifier),
      ...woundModifiersOf(weapon, strength, toughness),
      ...modifiersOf('Lance', rules.lance && situation.charged ? 1 : 0),
    ].filter(({ by }) => by > 0 || !rules.ignoresWoundModifiers);
    tests.push(Object.assign(cappedTest(woundsOn(strength, toughness), modifiers, critOn), { strength, chance }));
  });
  return tests;
}
