import { cappedTest, modifiersOf, type RollTest } from './roll';
import { groupsOf, type Gun, type WarhammerScenario } from '../schema';

export function woundsOn(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (2 * strength <= toughness) return 6;
  return strength > toughness ? 3 : strength === toughness ? 4 : 5;
}

export function woundTest({ strength, rules = {} }: Gun, scenario: WarhammerScenario, toughness: number): RollTest {
  const { situation = {} } = scenario;
  const plain = (keyword: string): string => keyword.trim().toUpperCase();
  const has = (keyword: string): boolean =>
    groupsOf(scenario).some(({ keywords }) => keywords?.some((held) => plain(held) === plain(keyword)));
  const critOn = Math.min(
    6,
    ...Object.entries(rules.anti || {}).flatMap(([keyword, on]) => (has(keyword) ? Number(on) : [])),
  );
  const modifiers = [
    ...modifiersOf('Wound modifier', situation.woundModifier),
    ...modifiersOf('Lance', rules.lance && situation.charged ? 1 : 0),
  ];
  return cappedTest(woundsOn(Number(strength), toughness), modifiers, critOn);
}
