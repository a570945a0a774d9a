// What a unit brings to a scenario beside its weapons or models, and takes away when another has its place.
import { z } from 'zod';
import { setAt } from '../../../base/paths';
import { groupsOf, type WarhammerScenario } from '../schema';
import { abilitiesSchema, modifiersSchema, SIDES, type Ability, type Modifier, type Side } from './schema';
import { withModifiers } from './toggles';

export const broughtSchema = z.strictObject({
  side: z.enum(SIDES),
  modifiers: modifiersSchema,
  abilities: abilitiesSchema,
  isMonsterOrVehicle: z.boolean().optional(),
});
export type Brought = z.output<typeof broughtSchema>;

/** The rest are the user's own, and outlast a change of unit. */
const cameWithUnit = (modifier: Modifier, side: Side): boolean => modifier.side === side && modifier.from !== undefined;

export function broughtAt({ modifiers = [], abilities = [], situation }: WarhammerScenario, path: string): Brought {
  const side = path.startsWith('weapons') ? 'attack' : 'defence';
  return {
    side,
    modifiers: modifiers.filter((each) => cameWithUnit(each, side)),
    abilities: abilities.filter((each) => each.side === side),
    ...(side === 'attack' && situation?.attackerIsMonsterOrVehicle && { isMonsterOrVehicle: true }),
  };
}

export function withBrought(scenario: WarhammerScenario, brought: Brought): WarhammerScenario {
  const { side, isMonsterOrVehicle } = brought;
  const lists = {
    modifiers: [...brought.modifiers, ...(scenario.modifiers ?? []).filter((each) => !cameWithUnit(each, side))],
    abilities: [...brought.abilities, ...(scenario.abilities ?? []).filter((each) => each.side !== side)].sort(bySide),
  };
  const next = Object.entries(lists).reduce(
    (rest, [key, list]) => setAt(rest, key, list.length ? list : undefined),
    scenario,
  );
  const isSettled = side === 'defence' || !isMonsterOrVehicle === !next.situation?.attackerIsMonsterOrVehicle;
  return isSettled ? next : setAt(next, 'situation.attackerIsMonsterOrVehicle', isMonsterOrVehicle || undefined);
}

/** A leader whose models have left the target takes its modifiers with it. */
export function withoutLostModels(before: WarhammerScenario, after: WarhammerScenario): WarhammerScenario {
  const [had, has] = [before, after].map((scenario) => groupsOf(scenario).flatMap(({ owner }) => owner ?? []));
  const isLost = ({ side, from = '' }: Modifier): boolean =>
    side === 'defence' && had.includes(from) && !has.includes(from);
  return withModifiers(after, after.modifiers?.filter((each) => !isLost(each)) ?? []);
}

const bySide = (a: Ability, b: Ability): number => SIDES.indexOf(a.side) - SIDES.indexOf(b.side);

/** A modifier of the user's own takes the place of the ability that it is named for. */
export const abilitiesLeftOut = ({ abilities = [], modifiers = [] }: WarhammerScenario): Ability[] =>
  abilities.filter(
    ({ name, side }) => !modifiers.some((each) => !each.from && each.side === side && each.name === name),
  );
