import type { Army, ArmyUnit } from './army';
import { freeName, unique } from '../../../base/lists';
import type { Modifier } from '../modifiers/schema';

/** Replaces a unit, or adds one at the end. Names stay distinct, and its leaders follow a new name. */
export function withUnit(army: Army, i: number, unit: ArmyUnit): Army {
  const old = army.units.at(i)?.name;
  const name = freeName(unit.name, army.units.toSpliced(i, 1));
  const units = army.units.map((each) => (old && each.leads === old ? { ...each, leads: name } : each));
  return { ...army, units: units.toSpliced(i, 1, { ...unit, name }) };
}

/** Its leaders stay, on their own. */
export function withoutUnit(army: Army, i: number): Army {
  const { name } = army.units[i];
  const units = army.units.toSpliced(i, 1).map((each) => (each.leads === name ? { ...each, leads: undefined } : each));
  return { ...army, units };
}

/**
 * With other modifiers. One named for an ability that was not modelled takes its place, and an ability whose last
 * modifier goes is named as not modelled again.
 */
export function withUnitModifiers(unit: ArmyUnit, modifiers: Modifier[]): ArmyUnit {
  const before = unit.modifiers ?? [];
  const has = (list: Modifier[], name: string): boolean => list.some((each) => each.name === name);
  const lost = before.filter(
    ({ name, text }) => text && !modifiers.some((each) => each.name === name || each.text === text),
  );
  const left = (unit.abilities ?? []).filter((name) => has(before, name) || !has(modifiers, name));
  const abilities = unique([...left, ...lost.map(({ name }) => name)]);
  const cards = abilities.flatMap((name) => {
    const text = lost.find((each) => each.name === name)?.text;
    return unit.cards?.find((card) => card.name === name) ?? (text ? { name, text } : []);
  });
  return { ...unit, modifiers, abilities, cards };
}

export const leadersOf = ({ units }: Army, { name }: ArmyUnit): ArmyUnit[] =>
  units.filter(({ leads }) => leads === name);

/** The units that one may be attached to. A unit cannot both lead and be led. */
export function hostsFor(army: Army, unit: ArmyUnit): ArmyUnit[] {
  if (leadersOf(army, unit).length > 0) return [];
  return army.units.filter(({ name, leads }) => name !== unit.name && !leads);
}
